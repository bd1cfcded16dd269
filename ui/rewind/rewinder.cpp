#include "ui/rewind/rewinder.h"

#include "client/past_city.h"
#include "client/rewinding_client.h"
#include "ui/rewind/moment_dialog.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/language_choice.h"
#include "ui/widgets/toast.h"

#include <QAction>
#include <QApplication>

namespace tiffin::ui {

Rewinder::Rewinder(RewindingClient& client, QWidget& console)
    : QObject(&console), m_client(client), m_console(console)
{
    addActions();
    m_player.setInterval(250ms);
    connect(&m_player, &QTimer::timeout, this, &Rewinder::playOn);
    connect(&client, &RewindingClient::jumped, this, &Rewinder::follow);
    connect(&client, &RewindingClient::jumpFailed, this, [this](const Error& error) {
        setPlaying(false);
        auto* toast = m_console.findChild<Toast*>("rewindToast");
        if (!toast)
            (toast = new Toast(&m_console))->setObjectName("rewindToast");
        toast->refuse(error);
    });
    follow();
}

QAction* Rewinder::addAction(const char* name, const QString& text, const QKeySequence& key,
                             std::function<void()> act)
{
    auto* action = m_console.addAction(text, key, this, std::move(act));
    action->setObjectName(name);
    return action;
}

void Rewinder::addActions()
{
    m_actions.toggle = addAction("view.rewind", {}, Qt::CTRL | Qt::Key_R,
                                 [this] { m_client.wanted() ? m_client.goLive() : jumpTo(moment()); });
    m_actions.toggle->setIcon(themedIcon(Icon::Rewind));
    m_actions.toggle->setAutoRepeat(false);
    m_actions.goTo = addAction("view.goToMoment", tr("Rewind to a date and time…"), Qt::CTRL | Qt::Key_G,
                               [this] { askForTime(); });
    m_actions.goTo->setIcon(themedIcon(Icon::Calendar));

    const auto addStep = [this](const char* name, const QString& text, const QKeySequence& key, Seconds by) {
        return m_moves.emplace_back(addAction(name, text, key, [this, by] { jumpTo(moment() + by); }));
    };
    m_actions.back = addStep("view.stepBack", tr("15 seconds earlier"), Qt::ALT | backKey(), -shortStep);
    m_actions.forward = addStep("view.stepForward", tr("15 seconds later"), Qt::ALT | onwardKey(), shortStep);
    addStep("view.leapBack", tr("5 minutes earlier"), Qt::ALT | Qt::SHIFT | backKey(), -longStep);
    addStep("view.leapForward", tr("5 minutes later"), Qt::ALT | Qt::SHIFT | onwardKey(), longStep);
    m_actions.play = m_moves.emplace_back(
        addAction("view.playPast", {}, Qt::ALT | Qt::Key_P, [this] { setPlaying(!isPlaying()); }));
    m_actions.play->setAutoRepeat(false);
}

Time Rewinder::moment() const
{
    return m_client.wanted().value_or(m_client.now());
}

void Rewinder::jumpTo(Time moment)
{
    const auto present = m_client.present().now();
    if (!m_client.wanted())
        m_until = std::chrono::ceil<Seconds>(present);
    if (const auto* past = m_client.past())
        moment = std::max(moment, past->earliest());
    m_client.rewindTo(std::min(moment, present));
    follow();
}

void Rewinder::setSpeed(int speed)
{
    m_speed = speed;
    emit changed();
}

void Rewinder::setSpan(Seconds span)
{
    m_span = span;
    m_until = {};
    follow();
}

void Rewinder::setPlaying(bool playing)
{
    playing ? m_player.start() : m_player.stop();
    m_played.start();
    follow();
}

void Rewinder::playOn()
{
    if (m_client.isJumping())
        return;
    const auto next = moment() + Millis(m_played.restart()) * m_speed;
    if (next >= m_client.present().now())
        m_player.stop();
    jumpTo(next);
}

void Rewinder::keepInSpan()
{
    if (moment() >= from() && moment() <= until())
        return;
    m_until = std::chrono::ceil<Seconds>(std::min<Time>(moment() + m_span / 2, m_client.present().now()));
}

void Rewinder::follow()
{
    const bool rewound = m_client.wanted().has_value();
    if (rewound)
        keepInSpan();
    else
        m_player.stop();
    m_actions.toggle->setText(rewound ? tr("Back to live") : tr("Rewind"));
    if (const auto text = isPlaying() ? tr("Pause the past") : tr("Play the past");
        text != m_actions.play->text()) {
        m_actions.play->setText(text);
        m_actions.play->setIcon(themedIcon(isPlaying() ? Icon::Pause : Icon::Play));
    }
    for (auto* action : std::as_const(m_moves))
        action->setVisible(rewound);
    emit changed();
}

void Rewinder::askForTime()
{
    auto* active = QApplication::activeWindow();
    auto* dialog = new MomentDialog(m_client.present(), moment(), active ? active : &m_console);
    connect(dialog, &MomentDialog::chosen, this, &Rewinder::jumpTo);
    dialog->open();
}

} // namespace tiffin::ui
