#include "ui/dispatch/inspector.h"

#include "ui/dispatch/action_bar.h"
#include "ui/dispatch/actions.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/page.h"
#include "ui/dispatch/parts/sheet.h"
#include "ui/widgets/refresher.h"

#include <QBoxLayout>

namespace tiffin::ui {

Inspector::Inspector(Desk& desk, Dossiers& dossiers, Actions& actions, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_actions(actions), m_dossiers(dossiers), m_sheet(new Sheet)
{
    setVariant(this, Variant::Panel);
    m_sheet->setObjectName("inspector");
    m_sheet->setAccessibleName(tr("The selection"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_sheet, 1);
    column->addWidget(new ActionBar(actions));
    setFocusProxy(m_sheet);

    auto* refresher = desk.keepFresh(this, 250ms, [this] { refresh(); });
    connect(&m_dossiers, &Dossiers::answered, refresher, &Refresher::refreshNow);
    connect(&desk, &Desk::suggestionsChanged, refresher, &Refresher::markDirty);
    connect(&desk.selection(), &Selection::changed, this, [this, refresher] {
        m_sheet->scrollToTop();
        isVisible() ? refresher->refreshNow() : refresher->markDirty();
    });
}

void Inspector::refresh()
{
    m_dossiers.keep(m_desk.selection().orders());
    m_dossiers.keep(m_desk.selection().courier());
    m_sheet->setRows(Page::of(m_desk, m_dossiers, [this](const Draft& draft) { emit overrideAsked(draft); }));
    if (m_desk.selection().isEmpty())
        m_sheet->setEmptyState(
            EmptyState{Icon::Frame, tr("Nothing is selected"),
                       tr("Pick an order, a courier or a decision to see why things are as they "
                          "are. Drag an order onto a courier to step in.")});
    else
        m_sheet->setEmptyState(std::nullopt);
    m_actions.refresh();
}

} // namespace tiffin::ui
