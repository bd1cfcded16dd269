#pragma once

#include "protocol/dining.h"
#include "ui/forms/form_dialog.h"

class QSpinBox;

namespace tiffin::ui {

class ChoiceRow;

/// "Table", "1", "2" and so on, and "At once", "1", "2" and so on, so that an index is the seat or the
/// course.
QStringList seatChoices(int guests);
QStringList courseChoices();

/// One line of a round: its options, quantity, seat, course and note.
class LineDialog : public FormDialog {
    Q_OBJECT

public:
    LineDialog(Dish dish, const RoundLine& line, int guests, const QString& verb, QWidget* parent);

signals:
    void lineGiven(const tiffin::RoundLine& line);

private:
    void addGroup(const OptionGroup& group, const RoundLine& line);
    void give();

    Dish m_dish;
    /// For each of the dish's groups.
    std::vector<QWidget*> m_groups;
    QSpinBox* m_quantity = nullptr;
    ChoiceRow* m_seat;
    ChoiceRow* m_course;
    QLineEdit* m_note = nullptr;
};

} // namespace tiffin::ui
