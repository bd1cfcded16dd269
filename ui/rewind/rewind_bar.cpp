#include "ui/rewind/rewind_bar.h"

#include "client/past_city.h"
#include "client/rewinding_client.h"
#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/parts/tool_strip.h"
#include "ui/forms/drop_menu.h"
#include "ui/rewind/rewinder.h"
#include "ui/rewind/time_slider.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr int frameWidth = 3;
constexpr int badgeWidth = 44;

QString spanName(Seconds span)
{
    return span < 1h ? Wording::duration(span) : RewindBar::tr("%1 h", "hours").arg(span / 1h);
}

} // namespace

QPushButton* makeActionButton(QAction* action, Icon icon)
{
    auto* button = makeIconButton("", icon, {});
    button->setObjectName(action->objectName().section(u'.', 1));
    const auto follow = [button, action] {
        button->setAccessibleName(action->text());
        button->setToolTip(hintOf(*action));
        if (!action->icon().isNull())
            button->setIcon(action->icon());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

RewindBar::RewindBar(Rewinder& rewinder, QWidget& window)
    : QWidget(&window),
      m_rewinder(rewinder),
      m_window(window),
      m_moment(new Label({}, TextStyle::Title)),
      m_ago(new Label({}, TextStyle::Caption)),
      m_present(new Label({}, TextStyle::Strong)),
      m_slider(new TimeSlider(rewinder)),
      m_live(new QPushButton(tr("Back to live")))
{
    setObjectName("rewindBar");
    setAccessibleName(tr("Rewind"));
    setFixedHeight(50);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(badgeWidth + 10, 0, 10, 1);
    row->setSpacing(4);
    addMoment(*row);
    addSteps(*row);
    m_present->setObjectName("livePresent");
    row->addSpacing(8);
    row->addWidget(m_present);
    row->addSpacing(8);

    auto* toggle = rewinder.actions().toggle;
    m_live->setObjectName("backToLive");
    m_live->setToolTip(toggle->shortcut().toString(QKeySequence::NativeText));
    setVariant(m_live, Variant::Primary);
    connect(m_live, &QPushButton::clicked, toggle, &QAction::trigger);
    row->addWidget(m_live);

    m_tick.setInterval(1s);
    connect(&m_tick, &QTimer::timeout, this, &RewindBar::refreshPresent);
    connect(&rewinder, &Rewinder::changed, this, &RewindBar::refresh);
    connect(&rewinder.client(), &Client::rewoundChanged, this, &RewindBar::followRewinding);
    window.installEventFilter(this);
    followRewinding();
}

void RewindBar::addMoment(QBoxLayout& row)
{
    m_moment->setObjectName("moment");
    m_ago->setObjectName("ago");
    m_ago->setTone(Tone::Warning);
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addStretch();
    // Fixed, or the slider would shift under the pointer.
    for (auto* label : {m_moment, m_ago}) {
        label->setFixedSize(220, label == m_moment ? 20 : 15);
        lines->addWidget(label);
    }
    lines->addStretch();
    row.addLayout(lines);
}

void RewindBar::addSteps(QBoxLayout& row)
{
    const auto& actions = m_rewinder.actions();
    row.addWidget(makeActionButton(actions.back, Icon::ChevronLeft));
    row.addWidget(makeActionButton(actions.play, Icon::Play));
    row.addWidget(makeActionButton(actions.forward, Icon::ChevronRight));
    std::vector<std::pair<QString, std::function<void()>>> choices;
    for (const int speed : {1, 10, 30, 60})
        choices.emplace_back(speedName(speed), [this, speed] { m_rewinder.setSpeed(speed); });
    m_speed = addChoice(row, "playSpeed", tr("How fast the past plays"), choices);
    row.addWidget(m_slider, 1);
    choices.clear();
    for (const Seconds span : {15min, 60min, 360min, 1440min})
        choices.emplace_back(spanName(span), [this, span] { m_rewinder.setSpan(span); });
    m_span = addChoice(row, "sliderSpan", tr("How much time the slider spans"), choices);
    row.addWidget(makeActionButton(actions.goTo, Icon::Calendar));
}

QPushButton* RewindBar::addChoice(QBoxLayout& row, const char* name, const QString& meaning,
                                  const std::vector<std::pair<QString, std::function<void()>>>& choices)
{
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setAccessibleName(meaning);
    button->setToolTip(meaning);
    button->setMinimumSize(48, 30);
    setVariant(button, Variant::Plain);
    auto* menu = new QMenu(button);
    for (const auto& [text, choose] : choices)
        menu->addAction(text, this, choose);
    connect(button, &QPushButton::clicked, menu, [button, menu] { dropMenu(*menu, *button); });
    row.addWidget(button);
    return button;
}

QString RewindBar::speedName(int speed) const
{
    return tr("%1×", "a speed").arg(locale().toString(speed));
}

void RewindBar::followRewinding()
{
    const bool rewound = m_rewinder.client().isRewound();
    setVisible(rewound);
    const int frame = rewound ? frameWidth : 0;
    m_window.setContentsMargins(frame, frame, frame, frame);
    m_window.update();
    rewound ? m_tick.start() : m_tick.stop();
    refresh();
    refreshPresent();
}

void RewindBar::refresh()
{
    auto& client = m_rewinder.client();
    if (!client.isRewound())
        return;
    const auto& city = client.view().city();
    m_moment->setText(tr("%1, %2", "a day and a time")
                          .arg(localDate(localTime(city, client.now()).date(), DateForm::NamedDay),
                               Wording::clockWithSeconds(client.now(), city)));
    const auto ago = client.present().now() - client.now();
    const bool untraced = !client.past()->frame() && !client.view().orders().empty();
    m_ago->setText(Wording::dotted({tr("Not live"),
                                    ago < 48h ? tr("%1 ago").arg(Wording::duration(ago))
                                              : tr("%n day(s) ago", nullptr, static_cast<int>(ago / 24h)),
                                    untraced ? tr("no trails kept") : tr("read-only")}));
    m_speed->setText(speedName(m_rewinder.speed()));
    m_span->setText(spanName(m_rewinder.span()));
}

void RewindBar::refreshPresent()
{
    if (!m_rewinder.client().isRewound())
        return;
    const auto& present = m_rewinder.client().present();
    const auto troubled = std::ranges::count_if(present.feed().estimates, [&](const Estimate& estimate) {
        return estimate.attention != Attention::None && present.view().orders().contains(estimate.orderId);
    });
    m_present->setText(!present.isConnected() ? tr("Live: not connected")
                       : troubled > 0         ? tr("Live: %1 to attend to").arg(troubled)
                                              : tr("Live: all is well"));
    m_present->setTone(troubled > 0 || !present.isConnected() ? Tone::Danger : Tone::Neutral);
    // In a narrow window the slider has more need of the room than good news and a shortcut have.
    const bool roomy = m_window.width() >= 1100;
    m_live->setText(tr("Back to live") + (roomy ? "   " + m_live->toolTip() : QString()));
    m_present->setVisible(roomy || troubled > 0 || !present.isConnected());
    m_present->setFixedWidth(std::max(m_present->minimumWidth(), m_present->sizeHint().width()));
    refresh();
}

void RewindBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto ink = theme().ink(Tone::Warning);
    const auto badge = QStyle::visualRect(layoutDirection(), rect(), {0, 0, badgeWidth, height()});
    painter.fillRect(rect(), theme().wash(Tone::Warning));
    painter.fillRect(0, height() - 1, width(), 1, ink);
    painter.fillRect(badge, ink);
    paintIcon(painter, Icon::Rewind, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {24, 24}, badge),
              theme().onInk);
}

bool RewindBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Paint && !isHidden()) {
        QPainter painter(&m_window);
        for (const auto& side : QRegion(m_window.rect()) - m_window.contentsRect())
            painter.fillRect(side, theme().ink(Tone::Warning));
    }
    return false;
}

} // namespace tiffin::ui
