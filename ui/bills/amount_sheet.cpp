#include "ui/bills/amount_sheet.h"

#include "ui/widgets/label.h"

#include <QFrame>
#include <QGridLayout>

namespace tiffin::ui {

namespace {

Label* amountSheetCell(const QString& text, const AmountRow& row)
{
    constexpr std::array styles{TextStyle::Body, TextStyle::Heading, TextStyle::Strong, TextStyle::Small};
    const bool quiet = row.kind == AmountRow::Kind::Heading || row.kind == AmountRow::Kind::Note;
    auto* cell = new Label(text, styles.at(static_cast<std::size_t>(row.kind)));
    cell->setTone(quiet ? row.tone.value_or(Tone::Neutral) : row.tone);
    return cell;
}

} // namespace

AmountSheet::AmountSheet(const char* name, int columnWidth) : m_columnWidth(columnWidth)
{
    setObjectName(name);
    (new QVBoxLayout(this))->setContentsMargins({});
}

void AmountSheet::present(std::vector<AmountRow> rows)
{
    if (rows == m_rows)
        return;
    m_rows = std::move(rows);
    delete std::exchange(m_sheet, makeSheet());
    layout()->addWidget(m_sheet);
    m_sheet->show();
}

QWidget* AmountSheet::makeSheet() const
{
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    for (int line = 0; const auto& row : m_rows) {
        if (row.kind == AmountRow::Kind::Sum) {
            auto* rule = new QFrame;
            rule->setFixedHeight(1);
            setVariant(rule, Variant::Rule);
            grid->addWidget(rule, line++, 0, 1, -1);
        } else if (row.kind == AmountRow::Kind::Heading && line > 0) {
            grid->setRowMinimumHeight(line++, 10);
        }
        auto* text = amountSheetCell(row.text, row);
        text->setWordWrap(row.kind == AmountRow::Kind::Note);
        grid->addWidget(text, line, 0, 1, row.amounts.isEmpty() ? -1 : 1);
        for (int column = 1; const auto& amount : row.amounts) {
            auto* cell = amountSheetCell(amount, row);
            cell->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cell->setMinimumWidth(std::max(m_columnWidth, cell->sizeHint().width()));
            grid->addWidget(cell, line, column++);
        }
        ++line;
    }
    return sheet;
}

} // namespace tiffin::ui
