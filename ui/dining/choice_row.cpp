#include "ui/dining/choice_row.h"

#include "ui/dining/dining_words.h"
#include "ui/widgets/painting.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QScrollBar>
#include <QScroller>
#include <QSpinBox>

namespace tiffin::ui {
namespace {

constexpr int touchSide = 42;

} // namespace

QPushButton* makeTouchButton(const QString& name, const QString& text, Variant variant)
{
    auto* button = new QPushButton(literally(text));
    button->setObjectName(name);
    button->setFont(fontOf(14, QFont::Medium));
    button->setMinimumSize(touchSide, touchSide);
    button->setAutoDefault(false);
    setVariant(button, variant);
    return button;
}

QWidget* withSteppers(QSpinBox* number)
{
    const auto stepper = [number](int step, Icon icon, const QString& meaning) {
        auto* button = makeTouchButton(step < 0 ? "fewer" : "more", {});
        button->setIcon(themedIcon(icon));
        button->setAccessibleName(meaning);
        button->setFocusPolicy(Qt::NoFocus);
        QObject::connect(button, &QPushButton::clicked, number, [number, step] { number->stepBy(step); });
        return button;
    };
    number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number->setAlignment(Qt::AlignCenter);
    number->setFixedSize(64, touchSide);
    auto* field = new QWidget;
    field->setFocusProxy(number);
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(stepper(-1, Icon::Minus, ChoiceRow::tr("One less")));
    row->addWidget(number);
    row->addWidget(stepper(1, Icon::Plus, ChoiceRow::tr("One more")));
    row->addStretch();
    return field;
}

ChoiceRow::ChoiceRow(const char* name, const QString& accessibleName, QWidget* parent)
    : QScrollArea(parent), m_buttons(new QButtonGroup(this))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(touchSide);
    auto* holder = new QWidget;
    m_row = new QHBoxLayout(holder);
    m_row->setContentsMargins({});
    m_row->setSpacing(4);
    m_row->setSizeConstraint(QLayout::SetFixedSize);
    setWidget(holder);
    holder->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int most) {
        setFixedHeight(touchSide + (most > 0 ? horizontalScrollBar()->sizeHint().height() : 0));
    });
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool on) {
        setVariant(m_buttons->button(index), on ? Variant::Primary : Variant::Plain);
        if (on)
            emit changed();
    });
}

void ChoiceRow::setChoices(const QStringList& texts)
{
    if (texts == m_texts)
        return;
    const int before = chosen();
    m_texts = texts;
    qDeleteAll(m_buttons->buttons());
    for (int index = 0; index < texts.size(); ++index) {
        auto* button = makeTouchButton(objectName() + QString::number(index), texts[index]);
        button->setAccessibleName(accessibleName() + u' ' + texts[index]);
        button->setCheckable(true);
        button->setFixedSize(
            std::max(touchSide + 4, static_cast<int>(textWidth(texts[index], button->font())) + 28),
            touchSide);
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons->addButton(button, index);
        m_row->addWidget(button);
    }
    choose(before < texts.size() ? before : 0);
}

int ChoiceRow::chosen() const
{
    return std::max(0, m_buttons->checkedId());
}

void ChoiceRow::choose(int index)
{
    const auto count = static_cast<int>(m_texts.size());
    if (count == 0)
        return;
    auto* button = m_buttons->button((index + count) % count);
    button->setChecked(true);
    ensureWidgetVisible(button);
}

} // namespace tiffin::ui
