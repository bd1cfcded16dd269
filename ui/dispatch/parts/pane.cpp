#include "ui/dispatch/parts/pane.h"

#include "ui/dispatch/parts/filter_bar.h"
#include "ui/forms/wrapping_row.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace tiffin::ui {

Pane::Pane(const QString& title, QWidget* parent)
    : QWidget(parent),
      m_header(new WrappingRow),
      m_title(new Label(title, TextStyle::Strong)),
      m_filters(new QButtonGroup(this))
{
    setVariant(this, Variant::Panel);
    setAccessibleName(title);
    m_header->setContentsMargins(6, 6, 6, 4);
    m_header->setSpacing(0);
    m_title->setContentsMargins(6, 0, 6, 0);
    m_header->addWidget(m_title);
    m_header->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_header);
    connect(m_filters, &QButtonGroup::idClicked, this, &Pane::filterChanged);
}

void Pane::replaceTitle(QWidget* lead)
{
    m_title->hide();
    m_header->setContentsMargins(2, 0, 6, 2);
    m_header->insertWidget(0, lead);
}

QPushButton* Pane::addFilter(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFont(fontOf(TextStyle::Small));
    button->setCheckable(true);
    button->setChecked(m_filterTexts.isEmpty());
    setVariant(button, Variant::Segment);
    // Three with their counts must fit beside the title in the narrowest column.
    button->setStyleSheet("QPushButton { padding-left: 5px; padding-right: 5px; }");
    m_filters->addButton(button, static_cast<int>(m_filterTexts.size()));
    m_filterTexts << text;
    m_header->addWidget(button);
    return button;
}

int Pane::filter() const
{
    return m_filters->checkedId();
}

void Pane::setCount(int filter, std::size_t count)
{
    m_filters->button(filter)->setText(tr("%1 %2", "a filter, and how many it lets through")
                                           .arg(m_filterTexts[filter], locale().toString(qulonglong{count})));
}

QPushButton* Pane::addTool(const char* name, Icon icon, const QString& text)
{
    // Qt sets an icon hard against its text.
    auto* button = new QPushButton(themedIcon(icon, Tone::Accent), ' ' + text);
    button->setObjectName(name);
    button->setFont(fontOf(TextStyle::Small));
    setVariant(button, Variant::Segment);
    m_header->addSpacing(8);
    m_header->addWidget(button);
    return button;
}

void Pane::addFilterBar(const char* name, FilterBar* bar)
{
    m_bar = bar;
    auto* button = makeIconButton(name, Icon::Filter, tr("Filter this list (Ctrl+L)"));
    button->setIconSize({15, 15});
    button->setFixedSize(26, 28);
    button->setCheckable(true);
    m_header->addWidget(button);
    layout()->addWidget(bar);
    connect(button, &QPushButton::clicked, bar, [bar] { bar->isHidden() ? bar->open() : bar->dismiss(); });
    connect(bar, &FilterBar::changed, this, [this, bar, button] {
        button->setChecked(!bar->isHidden());
        emit filterChanged();
    });
    connect(bar, &FilterBar::left, this, [this] { setFocus(); });
}

void Pane::openFilterBar()
{
    if (m_bar)
        m_bar->open();
}

void Pane::addBody(QWidget* body)
{
    layout()->addWidget(body);
    setFocusProxy(body);
}

QWidget* makeRule(Qt::Orientation orientation)
{
    auto* rule = new QWidget;
    setVariant(rule, Variant::Rule);
    orientation == Qt::Horizontal ? rule->setFixedHeight(1) : rule->setFixedSize(1, 26);
    return rule;
}

QPushButton* makeIconButton(const char* name, Icon icon, const QString& meaning)
{
    auto* button = new QPushButton(themedIcon(icon), {});
    button->setObjectName(name);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setIconSize({18, 18});
    button->setFixedSize(32, 32);
    setVariant(button, Variant::Quiet);
    return button;
}

} // namespace tiffin::ui
