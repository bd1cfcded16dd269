#pragma once

#include "client/client.h"
#include "ui/forms/page.h"
#include "ui/widgets/refresher.h"

namespace tiffin::ui {

/// What the last check of the city's records found, and a way to run one now.
class RecordsPage : public FormPage {
    Q_OBJECT

public:
    explicit RecordsPage(Client& client, QWidget* parent = nullptr);

private:
    void present();

    Client& m_client;
    Label* m_verdict;
    Label* m_extent;
    Label* m_problems;
    Label* m_advice;
    Refresher m_refresher;
};

/// A default one if there has been none.
NightlyCheck lastCheckIn(const LiveView& view);

} // namespace tiffin::ui
