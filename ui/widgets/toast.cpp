#include "ui/widgets/toast.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace tiffin::ui {

Toast::Toast(QWidget* parent) : QFrame(parent), m_message(new Label), m_button(new QPushButton)
{
    m_message->setWordWrap(true);
    setVariant(m_button, Variant::Plain);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 9, 12, 9);
    row->setSpacing(12);
    row->addSpacing(28);
    row->addWidget(m_message, 1);
    row->addWidget(m_button);

    m_lifetime.setSingleShot(true);
    connect(&m_lifetime, &QTimer::timeout, this,
            [this] { underMouse() || m_button->hasFocus() ? m_lifetime.start() : hide(); });
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        if (const auto act = std::exchange(m_act, {}))
            act();
    });
    parent->installEventFilter(this);
    hide();
}

void Toast::tell(const QString& message, Tone tone)
{
    m_act = {};
    present(message, tone);
}

void Toast::offer(const QString& message, const QString& button, std::function<void()> act)
{
    m_act = std::move(act);
    m_button->setText(button);
    present(message, Tone::Good);
}

QString Toast::message() const
{
    return isHidden() ? QString() : m_message->text();
}

bool Toast::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

void Toast::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const auto ink = theme().ink(m_tone);
    paintBox(painter, rect(), 8, theme().card, blend(theme().outline, ink, 0.5));
    const auto icon = m_tone == Tone::Good                                ? Icon::CheckCircle
                      : m_tone == Tone::Danger || m_tone == Tone::Warning ? Icon::Alert
                                                                          : Icon::Info;
    paintIcon(painter, icon, QStyle::visualRect(layoutDirection(), rect(), {14, height() / 2 - 9, 18, 18}),
              ink);
}

void Toast::present(const QString& message, Tone tone)
{
    m_tone = tone;
    m_message->setText(message);
    m_button->setVisible(m_act != nullptr);
    setAccessibleName(message);
    place();
    show();
    raise();
    update();
    announce(this, message);
    m_lifetime.start(m_act || tone == Tone::Danger ? 10s : 5s);
}

void Toast::place()
{
    const auto room = parentWidget()->size();
    const int button = m_act ? m_button->sizeHint().width() + layout()->spacing() : 0;
    const int oneLine = m_message->fontMetrics().horizontalAdvance(m_message->text()) + button + 64;
    const int width = std::min({oneLine, room.width() - 32, 640});
    const int height = std::max(layout()->totalHeightForWidth(width), 42);
    setGeometry((room.width() - width) / 2, room.height() - height - 28, width, height);
}

} // namespace tiffin::ui
