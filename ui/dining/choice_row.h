#pragma once

#include "ui/widgets/icons.h"

#include <QScrollArea>

class QBoxLayout;
class QButtonGroup;
class QPushButton;
class QSpinBox;

namespace tiffin::ui {

/// A button that is large enough for a finger. `name` is its object name.
QPushButton* makeTouchButton(const QString& name, const QString& text, Variant variant = Variant::Plain);
/// A number between buttons for one less and one more, as one field of a form.
QWidget* withSteppers(QSpinBox* number);

/// A row of buttons of which one is on. It scrolls if they do not fit. Each is named after the row and its
/// index, as "seat2".
class ChoiceRow : public QScrollArea {
    Q_OBJECT

public:
    ChoiceRow(const char* name, const QString& accessibleName, QWidget* parent = nullptr);

    /// The index that is on stays, if there are still so many.
    void setChoices(const QStringList& texts);
    int chosen() const;
    /// Beyond either end it comes round to the other.
    void choose(int index);

signals:
    void changed();

private:
    QStringList m_texts;
    QButtonGroup* m_buttons;
    QBoxLayout* m_row;
};

} // namespace tiffin::ui
