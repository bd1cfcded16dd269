#pragma once

#include "client/client.h"
#include "ui/setup/notice_bar.h"

namespace tiffin::ui {

/// Tells an administrator that the nightly check has found differences. It shows and hides itself.
class CheckNotice : public NoticeBar {
    Q_OBJECT

public:
    explicit CheckNotice(const Client& client, QWidget* parent = nullptr);

signals:
    void detailsAsked();

private:
    void refresh();

    const Client& m_client;
    /// A dismissed notice comes back with the next check.
    std::optional<Time> m_told;
};

} // namespace tiffin::ui
