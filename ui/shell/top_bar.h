#pragma once

#include "ui/shell/view.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QMenu;
class QPushButton;

namespace tiffin::ui {

class ClockControls;
class Desk;

/// The city's name, the views, a few figures, the palette's button, the clock, the theme and the menu.
class TopBar : public QWidget {
    Q_OBJECT

public:
    explicit TopBar(Desk& desk, QWidget* parent = nullptr);

    void markView(View view);
    void addBesideClock(QWidget* tool);
    ClockControls& clock() const { return *m_clock; }
    void setMenu(QMenu* menu);
    /// Takes it in the place of the city's name.
    void setSwitcher(QWidget* switcher);

signals:
    void viewAsked(tiffin::ui::View view);
    void paletteAsked();
    void themeAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addName(QBoxLayout* row, const QString& city);
    void addViews(QBoxLayout* row);
    void addTools(QBoxLayout* row, const QStringList& notes);

    QWidget* m_names = nullptr;
    QWidget* m_switcher = nullptr;
    QButtonGroup* m_views;
    QPushButton* m_search;
    ClockControls* m_clock;
};

} // namespace tiffin::ui
