#include "app/desktop/history_notice.h"

#include "ui/setup/notice_bar.h"

#include <QPushButton>

namespace tiffin::app {
namespace {

struct HistoryNoticeText {
    Q_DECLARE_TR_FUNCTIONS(HistoryNotice)
};

QString wordsOnHistory(std::optional<double> done)
{
    if (!done)
        return {};
    if (*done >= 1)
        return HistoryNoticeText::tr(
            "This city's last three weeks are ready, for reports, leaderboards and what-if.");
    return HistoryNoticeText::tr("Simulating this city's last three weeks, for reports and leaderboards: %1%")
        .arg(QLocale().toString(static_cast<int>(100 * *done)));
}

} // namespace

QWidget* makeHistoryNotice(SimulationControls& demo)
{
    auto* notice = new ui::NoticeBar("historyNotice", ui::Icon::Chart, ui::Tone::Accent);
    auto* reopen = notice->addButton("reopenDemo", HistoryNoticeText::tr("Start the demo again with them"));
    QObject::connect(reopen, &QPushButton::clicked, &demo, &SimulationControls::reopenAsked);
    // Whoever puts the progress away is still told of its end, since the button is nowhere else.
    const auto dismissed = std::make_shared<bool>(false);
    QObject::connect(notice, &ui::NoticeBar::dismissed, notice, [dismissed] { *dismissed = true; });
    QObject::connect(&demo, &SimulationControls::historyProgressed, notice,
                     [&demo, notice, reopen, dismissed] {
                         const bool ready = demo.historyProgress() >= 1.0;
                         reopen->setVisible(ready);
                         if (ready || !*dismissed)
                             notice->tell(wordsOnHistory(demo.historyProgress()));
                     });
    return notice;
}

} // namespace tiffin::app
