#pragma once

#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

class CouriersPage : public FormPage {
    Q_OBJECT

public:
    explicit CouriersPage(Client& client);

private:
    void addTools();
    /// Acts on the courier of a row, if they are still there.
    ListPanel::RowAction onCourier(void (CouriersPage::*act)(const Courier&));
    void refresh();
    RecordRow rowOf(const Courier& courier) const;
    void edit(const Courier& courier);
    void setTracker(const Courier& courier);
    void remove(const Courier& courier);

    Client& m_client;
    ListPanel* m_list;
    Refresher m_refresher;
};

} // namespace tiffin::ui
