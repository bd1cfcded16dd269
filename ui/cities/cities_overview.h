#pragma once

#include "ui/cities/city_list.h"
#include "ui/widgets/dialog.h"

namespace tiffin::ui {

class FormPage;
class HeadlineRow;
class ListPanel;

/// Every city's state and live figures, those in trouble first. It deletes itself on closing.
class CitiesOverview : public Dialog {
    Q_OBJECT

public:
    CitiesOverview(CityList& cities, QWidget* parent);

private:
    void present();
    void presentTotals();

    CityList& m_cities;
    FormPage* m_page;
    HeadlineRow* m_totals;
    ListPanel* m_list;
};

} // namespace tiffin::ui
