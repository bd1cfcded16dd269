#pragma once

#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

/// A restaurant's printers, to add, change, test and remove. It has its own title, buttons and toast.
class PrintersEditor : public FormPage {
    Q_OBJECT

public:
    explicit PrintersEditor(Client& client, QWidget* parent = nullptr);

    void setRestaurant(RestaurantId restaurant);

private:
    ListPanel::RowAction withPrinter(void (PrintersEditor::*act)(const Printer&));
    void refresh();
    RecordRow rowOf(const Printer& printer) const;
    void edit(const Printer& printer);
    void test(const Printer& printer);
    void showJobs(const Printer& printer);
    void remove(const Printer& printer);

    Client& m_client;
    RestaurantId m_restaurant;
    ListPanel* m_list;
    Refresher m_refresher;
};

} // namespace tiffin::ui
