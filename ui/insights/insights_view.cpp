#include "ui/insights/insights_view.h"

#include "ui/dispatch/desk.h"
#include "ui/insights/report_choice.h"
#include "ui/insights/report_page.h"

#include <QAction>

namespace tiffin::ui {

InsightsView::InsightsView(Desk& desk, QWidget* parent)
    : SectionView(desk.client(), parent), m_choice(new ReportChoice(desk.client().present(), this))
{
    const auto addReport = [&](std::optional<ReportKind> kind, const QString& entry, Icon icon) {
        const auto make = [this, &desk, kind, entry] {
            auto* page = new ReportPage(desk, *m_choice, kind, kind ? titleOf(*kind) : entry);
            connect(page, &ReportPage::explanationAsked, this, &InsightsView::explanationAsked);
            return page;
        };
        addSection({kind ? QString::fromStdString(nameOf(*kind)) + "Report" : QString("overview"), entry,
                    icon, make, true, !kind || isOpenToRestaurants(*kind)});
    };
    addReport(std::nullopt, tr("Today"), Icon::Chart);
    addHeading(tr("Reports"));
    addReport(ReportKind::Delivery, tr("Delivery times"), Icon::Door);
    addReport(ReportKind::Stages, tr("Stages"), Icon::Hourglass);
    addReport(ReportKind::Fleet, tr("Trips and offers"), Icon::Route);
    addReport(ReportKind::Estimates, tr("Estimates"), Icon::Clock);
    addReport(ReportKind::Restaurants,
              m_choice->ownRestaurant() ? tr("Sales and service") : tr("By restaurant"), Icon::Restaurant);
    addReport(ReportKind::Couriers, tr("By courier"), Icon::Courier);
    addReport(ReportKind::Overrides, tr("Overrides"), Icon::Swap);
    addKeys();
}

void InsightsView::addKeys()
{
    const auto bind = [this](const char* name, const QString& text, const QKeySequence& key,
                             void (ReportPage::*effect)()) {
        auto* action = addAction(text, key, this, [this, effect] {
            if (auto* page = qobject_cast<ReportPage*>(shownPage()))
                (page->*effect)();
        });
        action->setObjectName(name);
        // Other pages may have a use of their own for the key.
        connect(this, &SectionView::pageShown, action,
                [this, action] { action->setEnabled(qobject_cast<ReportPage*>(shownPage()) != nullptr); });
    };
    bind("exportReport", tr("Export this report…"), Qt::CTRL | Qt::Key_E, &ReportPage::offerExport);
    bind("filterReport", tr("Filter this report"), Qt::CTRL | Qt::Key_L, &ReportPage::focusFilters);
    bind("refreshReport", tr("Refresh this report"), Qt::Key_F5, &ReportPage::refresh);
}

} // namespace tiffin::ui
