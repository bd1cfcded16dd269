#pragma once

#include "client/client.h"
#include "ui/setup/notice_bar.h"

namespace tiffin::ui {

/// A bar that names each printer whose jobs are stuck, and opens their queue. It shows and hides itself.
class PrinterNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit PrinterNotice(Client& client, QWidget* parent = nullptr);

    void setRestaurant(RestaurantId restaurant);

signals:
    /// A printer has just got stuck, which a screen may sound.
    void raised();

private:
    void refresh();

    Client& m_client;
    RestaurantId m_restaurant;
    std::set<PrinterId> m_stuck;
    /// A dismissed notice comes back when this changes, as it does with each new job.
    QString m_told;
};

} // namespace tiffin::ui
