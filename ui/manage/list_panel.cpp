#include "ui/manage/list_panel.h"

#include "ui/forms/page.h"
#include "ui/forms/wrapping_row.h"
#include "ui/widgets/painting.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {

ListPanel::ListPanel(const char* name, const QString& searchPrompt, std::vector<RecordColumn> columns)
    : m_table(new RecordTable(std::move(columns))),
      m_search(makeSearchField(searchPrompt, m_table)),
      m_tools(new WrappingRow)
{
    m_table->setObjectName(name);
    m_table->setAccessibleName(searchPrompt);
    m_search->setMaximumWidth(340);
    m_search->setMinimumWidth(140);
    setFocusProxy(m_search);
    m_tools->setContentsMargins(9, 9, 9, 4);
    m_tools->setSpacing(6);
    m_tools->addWidget(m_search, 1);
    m_tools->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 1, 1, 8);
    column->setSpacing(0);
    column->addLayout(m_tools);
    column->addWidget(m_table, 1);
}

void ListPanel::searchInPlace()
{
    connect(m_search, &QLineEdit::textChanged, m_table, &RecordTable::setSearch);
}

void ListPanel::reveal(std::int64_t id)
{
    if (m_table->records().rowOf(id) < 0)
        m_search->clear();
    m_table->choose(id);
}

void ListPanel::addTool(QWidget* tool)
{
    m_tools->addWidget(tool);
}

void ListPanel::addRowTool(QPushButton* button, RowAction act)
{
    addTool(button);
    button->setEnabled(false);
    connect(m_table, &RecordTable::chosenChanged, button,
            [this, button] { button->setEnabled(m_table->chosen().has_value()); });
    connect(button, &QPushButton::clicked, this, [this, act = std::move(act)] {
        if (const auto id = m_table->chosen())
            act(*id);
    });
}

void ListPanel::addEdit(const char* name, const RowAction& edit)
{
    addRowTool(makeFormButton(name, tr("Edit"), Icon::Edit), edit);
    connect(m_table, &RecordTable::opened, this, edit);
}

void ListPanel::addRemove(const char* name, const QString& text, const RowAction& remove)
{
    addRowTool(makeFormButton(name, text, Icon::Trash), remove);
    connect(m_table, &RecordTable::removalAsked, this, remove);
}

void ListPanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), 8, theme().panel, theme().line);
}

} // namespace tiffin::ui
