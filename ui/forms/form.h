#pragma once

#include <QWidget>

#include <vector>

class QGridLayout;
class QLineEdit;

namespace tiffin::ui {

class Label;

/// Labelled rows. Under a field stands its hint, or what is wrong with it.
class Form : public QWidget {
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);

    /// The label becomes the field's accessible name; a check box needs none. A field that has a maximum
    /// width stays at the start of its row.
    template <class Field>
    Field* addRow(const QString& label, Field* field, const QString& hint = {})
    {
        place(label, field, hint);
        return field;
    }
    /// A row with a line of text, whose object name is `name`.
    QLineEdit* addText(const char* name, const QString& label, const QString& text = {},
                       const QString& hint = {});
    void addHeading(const QString& title);
    /// A widget across both columns.
    void addWide(QWidget* widget);

    void setLabelWidth(int width);
    void setHint(const QWidget* field, const QString& hint);
    void setRowVisible(const QWidget* field, bool visible);

    /// Shows `problem` under the field unless `good`, and gives `good`. The first such field takes the focus.
    bool check(bool good, QWidget* field, const QString& problem);
    /// The same for a line that must not be blank.
    bool require(QLineEdit* field, const QString& problem);
    bool hasErrors() const { return !errors().isEmpty(); }
    QStringList errors() const;
    void clearErrors();

private:
    struct Row {
        QWidget* field;
        Label* label;
        Label* note;
        QString hint;
        QString error;
    };

    void place(const QString& label, QWidget* field, const QString& hint);
    Row* rowOf(const QWidget* field);
    void showError(Row& row, const QString& error);

    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

/// Fields and words side by side, as one field of a form. The first takes the focus.
QWidget* sideBySide(std::initializer_list<QWidget*> parts);

} // namespace tiffin::ui
