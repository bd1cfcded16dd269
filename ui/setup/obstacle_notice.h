#pragma once

#include "ui/setup/notice_bar.h"

namespace tiffin {
class Client;
}

namespace tiffin::ui {

/// Stands for as long as the database takes no changes, and cannot be dismissed.
class ObstacleNotice final : public NoticeBar {
    Q_OBJECT

public:
    explicit ObstacleNotice(Client& client);
};

} // namespace tiffin::ui
