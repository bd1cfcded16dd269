#pragma once

#include <QWidget>

class QBoxLayout;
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

    /// Puts a widget at the far end.
    void addTail(QWidget* tail);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPeriod();
    void addHours();
    void addNames();
    static void add(QBoxLayout* half, QWidget* control, const char* name, const QString& meaning);
    template <class Change>
    void change(Change alter);
    void takeDays(bool firstMoved);
    void present();
    void arrange();

    ReportChoice& m_choice;
    bool m_withPeriod;
    /// The two halves, which stand one above the other in a narrow window.
    QBoxLayout* m_when;
    QBoxLayout* m_whose;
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
