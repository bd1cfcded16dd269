#pragma once

#include <QWidget>

class QLineEdit;

namespace tiffin::ui {

class Label;

/// Opening hours in OpenStreetMap's syntax, above the week that they come to or the reason that they are not
/// understood. Either may be saved.
class HoursField : public QWidget {
    Q_OBJECT

public:
    explicit HoursField(QWidget* parent = nullptr);

    QString text() const;
    void setText(const QString& text);
    /// Without any, hours that mention public holidays get a reminder.
    void setCityHasHolidays(bool has);

signals:
    void textChanged();

private:
    void showReading();

    QLineEdit* m_edit;
    Label* m_days;
    Label* m_times;
    Label* m_flag;
    bool m_cityHasHolidays = true;
};

} // namespace tiffin::ui
