#include "ui/restaurant/card.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace tiffin::ui {
namespace {

constexpr Millis glideTime = 180ms;
/// About the time that a person needs to stop a hand that is already moving.
constexpr Millis reactionTime = 400ms;

bool sameButtons(const std::vector<CardAction>& first, const std::vector<CardAction>& second)
{
    return std::ranges::equal(first, second, [](const CardAction& one, const CardAction& other) {
        return one.name == other.name && one.text == other.text && one.variant == other.variant;
    });
}

QFont buttonFont(CardMetrics metrics)
{
    return fontOf(metrics.of(0.96), QFont::DemiBold);
}

} // namespace

Card::Card(QWidget* parent) : QWidget(parent)
{
    speakItems(this, QAccessible::ListItem, {});
    m_patience.setSingleShot(true);
    m_patience.setInterval(400ms);
    connect(&m_patience, &QTimer::timeout, this, [this] { enableButtons(false); });
    setFocusPolicy(Qt::StrongFocus);
    for (auto* guard : {&m_tapGuard, &m_keyGuard}) {
        guard->setSingleShot(true);
        guard->setInterval(reactionTime);
    }
    m_glide.setDuration(static_cast<int>(glideTime.count()));
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& corner) {
        if (m_glide.state() == QAbstractAnimation::Running)
            move(corner.toPoint());
    });
    // A new style sheet gives each button back the font that it was first shown with.
    onThemeChange(this, [this] { placeButtons(); });
}

void Card::setContent(CardContent content)
{
    const bool newButtons =
        !sameButtons(content.actions, m_content.actions) || content.locked != m_content.locked;
    const bool newFace = content.face != m_content.face;
    if (newButtons || content.face.lines != face().lines || content.face.facts.size() != face().facts.size())
        m_measured = {};
    m_content = std::move(content);
    if (newButtons) {
        makeButtons();
        ignoreTapsBriefly();
        if (hasFocus() && !m_busy)
            ignoreKeysBriefly();
    }
    if (newFace || newButtons) {
        setAccessibleName(face().title);
        setAccessibleDescription(face().spoken());
        update();
    }
}

int Card::fit(int width, CardMetrics metrics)
{
    if (m_measured.width() != width || metrics.em != m_metrics.em) {
        m_metrics = metrics;
        m_measured = {width, faceHeight(face(), width, metrics) + buttonsHeight(width)};
        placeButtons();
    }
    return m_measured.height();
}

void Card::moveTo(const QRect& place)
{
    if (place == m_place)
        return;
    ignoreTapsBriefly();
    if (isHidden() || place.topLeft() == m_place.topLeft())
        return jumpTo(place);
    m_place = place;
    resize(place.size());
    m_glide.stop();
    m_glide.setStartValue(pos());
    m_glide.setEndValue(place.topLeft());
    m_glide.start();
}

void Card::jumpTo(const QRect& place)
{
    m_glide.stop();
    m_place = place;
    setGeometry(place);
    show();
}

void Card::ignoreTapsBriefly()
{
    m_tapGuard.start();
}

void Card::ignoreKeysBriefly()
{
    m_keyGuard.start();
}

void Card::comeToRest()
{
    m_glide.stop();
    setGeometry(m_place);
    m_tapGuard.stop();
    m_keyGuard.stop();
}

bool Card::isSteady() const
{
    return !m_tapGuard.isActive() && !m_keyGuard.isActive() && m_glide.state() == QAbstractAnimation::Stopped;
}

bool Card::isPressed() const
{
    return std::ranges::any_of(m_buttons, &QPushButton::isDown);
}

void Card::setBusy(bool busy)
{
    m_busy = busy;
    enableButtons(true);
    if (busy)
        m_patience.start();
    else
        m_patience.stop();
}

bool Card::event(QEvent* event)
{
    // The card's own keys come before the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool Card::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool press =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    return press && m_tapGuard.isActive();
}

void Card::keyPressEvent(QKeyEvent* event)
{
    const auto* action = actionFor(*event);
    if (!action)
        event->ignore();
    else if (!event->isAutoRepeat() && !m_keyGuard.isActive())
        run(*action);
}

void Card::mousePressEvent(QMouseEvent* /*event*/)
{
    emit picked();
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setLayoutDirection(layoutDirection());
    paintBox(painter, rect(), CardMetrics::radius, face().selected ? theme().selected : theme().card);
    paintFace(painter, rect().adjusted(0, 0, 0, -buttonsHeight(width())), face(), m_metrics);

    const bool marked = hasFocus() || face().struck;
    const double thickness = marked ? 2 : 1;
    const auto edge = face().struck ? theme().ink(Tone::Danger) : theme().line;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() ? theme().text : edge, thickness));
    painter.setBrush(Qt::NoBrush);
    const double inset = thickness / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset),
                            CardMetrics::radius - inset, CardMetrics::radius - inset);
}

void Card::resizeEvent(QResizeEvent* /*event*/)
{
    placeButtons();
}

void Card::makeButtons()
{
    for (auto* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->disconnect(this);
        button->deleteLater();
    }
    for (const auto& action : m_content.actions) {
        auto* button = new QPushButton(action.icon ? QString() : action.text, this);
        button->setObjectName(action.name);
        button->setAccessibleName(action.text);
        button->setToolTip(plainToolTip(
            tr("%1 (%2)").arg(action.text, QKeySequence(action.key).toString(QKeySequence::NativeText))));
        button->setFocusPolicy(Qt::NoFocus);
        button->setEnabled(!m_content.locked);
        if (action.icon)
            button->setIcon(themedIcon(*action.icon));
        setVariant(button, action.variant);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this,
                [this, index = m_buttons.size()] { run(m_content.actions[index]); });
        m_buttons.push_back(button);
        button->show();
    }
}

void Card::enableButtons(bool enabled)
{
    for (auto* button : m_buttons)
        button->setEnabled(enabled && !m_content.locked);
}

std::vector<QRect> Card::buttonPlaces(int width) const
{
    const QFontMetrics font(buttonFont(m_metrics));
    const int gap = m_metrics.of(0.4);
    const int room = width - 2 * m_metrics.padding();
    std::vector<QRect> places;
    std::size_t rowStart = 0;
    const auto widenFirstOfRow = [&] {
        const int spare = room - places.back().right() - 1;
        places[rowStart].adjust(0, 0, spare, 0);
        for (auto& later : std::span(places).subspan(rowStart + 1))
            later.translate(spare, 0);
    };
    QPoint corner;
    for (const auto& action : m_content.actions) {
        const int wanted =
            action.icon ? m_metrics.buttonHeight() : font.horizontalAdvance(action.text) + m_metrics.em + 14;
        if (corner.x() > 0 && corner.x() + wanted > room) {
            widenFirstOfRow();
            rowStart = places.size();
            corner = {0, corner.y() + m_metrics.buttonHeight() + gap};
        }
        places.emplace_back(corner, QSize(wanted, m_metrics.buttonHeight()));
        corner.rx() += wanted + gap;
    }
    if (!places.empty())
        widenFirstOfRow();
    return places;
}

int Card::buttonsHeight(int width) const
{
    const auto places = buttonPlaces(width);
    return places.empty() ? 0 : places.back().bottom() + 1 + m_metrics.padding();
}

void Card::placeButtons()
{
    const auto places = buttonPlaces(width());
    const QPoint corner(m_metrics.padding(), height() - buttonsHeight(width()));
    for (std::size_t index = 0; index < places.size(); ++index) {
        auto* button = m_buttons[index];
        button->setFont(buttonFont(m_metrics));
        button->setIconSize(QSize(1, 1) * m_metrics.of(1.2));
        button->setFixedHeight(m_metrics.buttonHeight());
        button->setGeometry(QStyle::visualRect(layoutDirection(), rect(), places[index].translated(corner)));
    }
}

const CardAction* Card::actionFor(const QKeyEvent& event) const
{
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return nullptr;
    const bool enter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    for (const auto* actions : {&m_content.actions, &m_content.keys}) {
        const auto found = std::ranges::find_if(*actions, [&](const CardAction& action) {
            return enter ? action.variant == Variant::Primary : action.key == event.key();
        });
        if (found != actions->end())
            return &*found;
    }
    return nullptr;
}

void Card::run(const CardAction& action)
{
    // A copy, since what it does may give this card new actions.
    if (const auto act = action.run; !m_busy && !m_content.locked)
        act(*this);
}

} // namespace tiffin::ui
