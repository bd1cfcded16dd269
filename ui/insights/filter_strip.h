#pragma once

#include <QWidget>

class QComboBox;
class QDateEdit;
class QPushButton;

namespace tiffin::ui {

class NameFilter;
class ReportChoice;

/// A page's controls for the shared filters.
class FilterStrip : public QWidget {
    Q_OBJECT

public:
    FilterStrip(ReportChoice& choice, bool withPeriod, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addPeriod();
    void addHours();
    void addNames();
    void add(QWidget* control, const char* name, const QString& meaning);
    template <class Change>
    void change(Change alter);
    void takeDays(bool firstMoved);
    void present();

    ReportChoice& m_choice;
    bool m_withPeriod;
    QComboBox* m_period;
    QDateEdit* m_first;
    QDateEdit* m_last;
    QComboBox* m_hours;
    QComboBox* m_zone;
    NameFilter* m_restaurant = nullptr;
    NameFilter* m_courier = nullptr;
    QPushButton* m_clear;
};

} // namespace tiffin::ui
