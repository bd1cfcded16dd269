#pragma once

#include "ui/cities/city_list.h"

#include <QPushButton>

namespace tiffin::ui {

/// The shown city's name, over how the others fare. Its menu leads to them and to the overview.
class CitySwitcher : public QPushButton {
    Q_OBJECT

public:
    /// It adds its actions to the top of `workspaceMenu`, and so to the palette, while there are several
    /// cities.
    CitySwitcher(CityList& cities, QWidget& window, QMenu& workspaceMenu);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followList();
    void fillMenu();
    void openOverview();

    CityList& m_cities;
    QWidget& m_window;
    QMenu& m_workspaceMenu;
    QAction* m_overview;
    std::map<CityId, QAction*> m_ways;
    QString m_name;
    QString m_caption;
};

} // namespace tiffin::ui
