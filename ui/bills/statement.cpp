#include "ui/bills/statement.h"

#include "ui/widgets/label.h"

#include <QFrame>
#include <QGridLayout>

namespace tiffin::ui {

namespace {

Label* statementCell(const QString& text, const StatementRow& row)
{
    constexpr std::array styles{TextStyle::Body, TextStyle::Heading, TextStyle::Strong, TextStyle::Small};
    const bool quiet = row.kind == StatementRow::Kind::Heading || row.kind == StatementRow::Kind::Note;
    auto* cell = new Label(text, styles.at(static_cast<std::size_t>(row.kind)));
    cell->setTone(quiet ? row.tone.value_or(Tone::Neutral) : row.tone);
    return cell;
}

} // namespace

Statement::Statement(const char* name, int columnWidth) : m_columnWidth(columnWidth)
{
    setObjectName(name);
    (new QVBoxLayout(this))->setContentsMargins({});
}

void Statement::present(std::vector<StatementRow> rows)
{
    if (rows == m_rows)
        return;
    m_rows = std::move(rows);
    delete std::exchange(m_sheet, makeSheet());
    layout()->addWidget(m_sheet);
    m_sheet->show();
}

QWidget* Statement::makeSheet() const
{
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    for (int line = 0; const auto& row : m_rows) {
        if (row.kind == StatementRow::Kind::Sum) {
            auto* rule = new QFrame;
            rule->setFixedHeight(1);
            setVariant(rule, Variant::Rule);
            grid->addWidget(rule, line++, 0, 1, -1);
        } else if (row.kind == StatementRow::Kind::Heading && line > 0) {
            grid->setRowMinimumHeight(line++, 10);
        }
        auto* text = statementCell(row.text, row);
        text->setWordWrap(row.kind == StatementRow::Kind::Note);
        grid->addWidget(text, line, 0, 1, row.amounts.isEmpty() ? -1 : 1);
        for (int column = 1; const auto& amount : row.amounts) {
            auto* cell = statementCell(amount, row);
            cell->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cell->setMinimumWidth(std::max(m_columnWidth, cell->sizeHint().width()));
            grid->addWidget(cell, line, column++);
        }
        ++line;
    }
    return sheet;
}

} // namespace tiffin::ui
