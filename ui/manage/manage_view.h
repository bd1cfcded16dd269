#pragma once

#include "core/ids.h"
#include "ui/manage/section_view.h"

namespace tiffin::ui {

/// The workspace's lists and settings.
class ManageView : public SectionView {
    Q_OBJECT

public:
    explicit ManageView(Client& client, QWidget* parent = nullptr);

    void showCustomer(CustomerId customer, const QString& phone);
};

} // namespace tiffin::ui
