#include "ui/shell/check_notice.h"

#include "protocol/nightly_check.h"
#include "ui/manage/records_page.h"

#include <QPushButton>

namespace tiffin::ui {

CheckNotice::CheckNotice(const Client& client, QWidget* parent)
    : NoticeBar("recordsDiffer", Icon::Alert, Tone::Danger, parent), m_client(client)
{
    connect(addButton("showCheck", tr("Details")), &QPushButton::clicked, this, &CheckNotice::detailsAsked);
    connect(&client, &Client::viewReset, this, &CheckNotice::refresh);
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        if (event.kind == FinishCheck::info.name)
            refresh();
    });
    refresh();
}

void CheckNotice::refresh()
{
    const auto check = lastCheckIn(m_client.view());
    if (std::exchange(m_told, check.finishedAt) == check.finishedAt ||
        m_client.caller().kind != AccountKind::Administrator)
        return;
    const auto count = static_cast<int>(check.problems.size());
    tell(count == 0 ? QString()
                    : tr("The nightly check found %n difference(s) in the records.", nullptr, count));
}

} // namespace tiffin::ui
