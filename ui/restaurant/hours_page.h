#pragma once

#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

class FormDialog;
class WeekField;

/// A restaurant's week and its own holidays.
class HoursPage : public FormPage {
    Q_OBJECT

public:
    explicit HoursPage(Client& client);

    void setRestaurant(RestaurantId restaurant);

private:
    void setUpHolidays();
    void refresh();
    RecordRow rowOf(const Holiday& holiday, std::int64_t id) const;
    void saveWeek();
    /// None adds one.
    void editHoliday(const std::optional<Holiday>& before);
    void removeHoliday(const Holiday& holiday);
    void replaceHoliday(FormDialog& dialog, const std::optional<Holiday>& before,
                        const std::optional<Holiday>& after);

    Client& m_client;
    RestaurantId m_restaurant;
    /// The saved hours that the fields began from.
    std::optional<QString> m_saved;
    std::vector<Holiday> m_listed;
    WeekField* m_week;
    ListPanel* m_holidays;
    Refresher m_refresher;
};

} // namespace tiffin::ui
