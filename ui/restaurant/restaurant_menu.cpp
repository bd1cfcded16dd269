#include "protocol/counter.h"
#include "ui/forms/page.h"
#include "ui/manage/dish_dialog.h"
#include "ui/manage/table_files.h"
#include "ui/restaurant/arrange_dialog.h"
#include "ui/restaurant/menu_model.h"
#include "ui/restaurant/menu_panel.h"
#include "ui/restaurant/restaurant_view.h"
#include "ui/restaurant/sold_out_dialog.h"
#include "ui/widgets/toast.h"

#include <QAction>
#include <QPushButton>

// The Menu tab of the Restaurant view.
namespace tiffin::ui {

void RestaurantView::setUpMenu()
{
    m_wholeMenu->setObjectName("wholeMenu");
    connect(m_menu, &MenuModel::edited, this, [this](const EditDish& edit) { send(edit); });
    connect(m_menu, &MenuModel::switched, this, &RestaurantView::sellOut);
    connect(m_menu, &MenuModel::mistyped, this,
            [this](const QString& problem) { toast()->tell(problem, Tone::Danger); });
    m_wholeMenu->addDishTool(makeFormButton("soldOutToday", tr("Sold out until tomorrow"), Icon::Slash),
                             [this](DishId dish) { sellOut({dish, true, true}); });
    if (may<EditDish>())
        addMenuTools();
}

void RestaurantView::addMenuTools()
{
    const auto editor = [this] {
        return MenuEditor{client(), Actor::restaurant(live().id()), this, [this](DishId) { refresh(); }};
    };
    const TableFiles files{client(), TableKind::Menu, *toast(), [this] { return live().id(); }};
    auto* add = makeFormButton("addDish", tr("Add dish"), Icon::Plus);
    auto* arrange = makeFormButton("arrangeMenu", tr("Arrange"), Icon::Menu);
    auto* in = makeFormButton("importMenu", tr("Import"), Icon::Upload);
    auto* out = makeFormButton("exportMenu", tr("Export"), Icon::Download);
    files.importOn(in);
    files.exportOn(out);
    connect(add, &QPushButton::clicked,
            addCommand("newDish", tr("Add a dish"), [this, editor] { editor().add(live().id()); }),
            &QAction::trigger);
    connect(arrange, &QPushButton::clicked,
            addCommand("arrangeDishes", tr("Arrange the menu"),
                       [this] { (new ArrangeDialog(client(), live().id(), this))->open(); }),
            &QAction::trigger);
    m_wholeMenu->addTool(add);
    m_wholeMenu->addDishTool(makeFormButton("editDish", tr("Edit"), Icon::Edit),
                             [editor](DishId dish) { editor().edit(dish); });
    m_wholeMenu->addDishTool(makeFormButton("removeDish", tr("Remove"), Icon::Trash),
                             [editor](DishId dish) { editor().remove(dish); });
    for (auto* tool : {arrange, in, out})
        m_wholeMenu->addTool(tool);
}

void RestaurantView::sellOut(const SellOut& change)
{
    ask(change, [this](const Result<Dish>& dish) {
        refresh();
        if (!dish)
            return toast()->refuse(dish.error());
        if (!dish->soldOut)
            return;
        if (dish->soldOutUntil) {
            toast()->tell(tr("%1 is sold out, and comes back by itself tomorrow.").arg(dish->name));
        } else {
            toast()->offer(tr("%1 is sold out until you switch it back on.").arg(dish->name),
                           tr("Only until tomorrow"),
                           [this, id = dish->id] { send(SellOut{id, true, true}); });
        }
        if (may<ListOrdersWithDish>())
            SoldOutDialog::offer(client(), *dish, this);
    });
}

} // namespace tiffin::ui
