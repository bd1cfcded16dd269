#include "ui/forms/form.h"

#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QStyle>

namespace tiffin::ui {

namespace {

constexpr int formFieldHeight = 29;
constexpr int longestFormText = 200;

/// A screen reader meets the part of a field that takes the keyboard, and not its holder.
QWidget* focusedPartOf(QWidget* field)
{
    return field->focusProxy() ? focusedPartOf(field->focusProxy()) : field;
}

} // namespace

Form::Form(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setHorizontalSpacing(16);
    m_grid->setVerticalSpacing(10);
    m_grid->setColumnStretch(1, 1);
    setLabelWidth(110);
}

QLineEdit* Form::addText(const char* name, const QString& label, const QString& text, const QString& hint)
{
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setMaxLength(std::max(longestFormText, static_cast<int>(text.size())));
    line->setText(text);
    line->setCursorPosition(0);
    return addRow(label, line, hint);
}

void Form::addHeading(const QString& title)
{
    auto* heading = mutedLabel(title, TextStyle::Heading);
    heading->setContentsMargins(0, m_grid->count() == 0 ? 0 : 12, 0, 0);
    addWide(heading);
}

void Form::addWide(QWidget* widget)
{
    m_grid->addWidget(widget, m_grid->rowCount(), 0, 1, 2);
}

void Form::setLabelWidth(int width)
{
    m_grid->setColumnMinimumWidth(0, width);
}

void Form::setHint(const QWidget* field, const QString& hint)
{
    if (auto* row = rowOf(field)) {
        row->hint = hint;
        showError(*row, row->error);
    }
}

void Form::setRowVisible(const QWidget* field, bool visible)
{
    if (const auto* row = rowOf(field)) {
        row->label->setVisible(visible);
        row->field->parentWidget()->setVisible(visible);
    }
}

bool Form::check(bool good, QWidget* field, const QString& problem)
{
    if (good)
        return true;
    if (!hasErrors()) {
        field->setFocus();
        announce(this, problem);
    }
    if (auto* row = rowOf(field))
        showError(*row, problem);
    return false;
}

bool Form::require(QLineEdit* field, const QString& problem)
{
    return check(!field->text().trimmed().isEmpty(), field, problem);
}

QStringList Form::errors() const
{
    QStringList all;
    for (const auto& row : m_rows) {
        if (!row.error.isEmpty())
            all << row.error;
    }
    return all;
}

void Form::clearErrors()
{
    for (auto& row : m_rows)
        showError(row, {});
}

void Form::place(const QString& label, QWidget* field, const QString& hint)
{
    Row row{field, new Label(label), mutedLabel(), hint, {}};
    row.label->setFixedHeight(label.isEmpty() ? 0 : formFieldHeight);
    row.label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    row.note->setWordWrap(true);
    for (auto* named : {field, focusedPartOf(field)}) {
        if (!label.isEmpty() && named->accessibleName().isEmpty())
            named->setAccessibleName(Wording::dotted({label, named->property("unit").toString()}));
    }

    auto* cell = new QWidget;
    auto* lines = new QVBoxLayout(cell);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    // A short field that always runs from the left would otherwise stand far from its label.
    const bool strays =
        field->layoutDirection() != layoutDirection() && field->minimumWidth() == field->maximumWidth();
    lines->addWidget(field, 0, strays ? Qt::AlignRight | Qt::AlignAbsolute : Qt::Alignment());
    lines->addWidget(row.note);
    const int line = m_grid->rowCount();
    m_grid->addWidget(row.label, line, 0, Qt::AlignTop);
    m_grid->addWidget(cell, line, 1);
    showError(m_rows.emplace_back(std::move(row)), {});

    if (const auto* text = qobject_cast<QLineEdit*>(field))
        connect(text, &QLineEdit::textEdited, this, [this, field] { showError(*rowOf(field), {}); });
}

Form::Row* Form::rowOf(const QWidget* field)
{
    const auto found = std::ranges::find_if(
        m_rows, [&](const Row& row) { return row.field == field || row.field->isAncestorOf(field); });
    return found == m_rows.end() ? nullptr : &*found;
}

void Form::showError(Row& row, const QString& error)
{
    row.error = error;
    const auto& note = row.error.isEmpty() ? row.hint : row.error;
    row.note->setText(note);
    row.note->setTone(row.error.isEmpty() ? Tone::Neutral : Tone::Danger);
    row.note->setHidden(note.isEmpty());
    focusedPartOf(row.field)->setAccessibleDescription(note);
    if (row.field->property("wrong").toBool() == row.error.isEmpty()) {
        row.field->setProperty("wrong", !row.error.isEmpty());
        row.field->style()->unpolish(row.field);
        row.field->style()->polish(row.field);
    }
}

QWidget* sideBySide(std::initializer_list<QWidget*> parts)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(8);
    for (auto* part : parts)
        row->addWidget(part);
    row->addStretch();
    holder->setFocusProxy(*parts.begin());
    return holder;
}

} // namespace tiffin::ui
