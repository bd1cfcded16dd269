#include "protocol/menu_order.h"
#include "ui/kitchen/bump_bar.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/widgets/toast.h"

#include <QMenu>

// What cooks do when they run out of a dish or of time.
namespace tiffin::ui {

void KitchenView::addSupplyKeys()
{
    auto* sellOut = m_bar->addKey("kitchenSoldOut", tr("Sold out…"), {Qt::Key_X}, [this] { askSoldOut(); });
    m_pause = m_bar->addKey("kitchenPause", pauseWords(false), {}, [this] { togglePause(); });
    m_pause->setEnabled(may<PauseRestaurant>());
    m_more << sellOut << m_pause;
}

QString KitchenView::pauseWords(bool paused)
{
    return paused ? tr("Take orders again") : tr("Take no new orders for 30 minutes");
}

void KitchenView::togglePause()
{
    const auto* restaurant = live().restaurant();
    if (!restaurant)
        return;
    const auto now = client().now();
    send(PauseRestaurant{live().id(), restaurant->isPaused(now) ? std::nullopt : std::optional(now + 30min)});
}

void KitchenView::askSoldOut()
{
    auto dishes = live().dishes();
    std::erase_if(dishes,
                  [this](const Dish* dish) { return m_post.station && dish->stationId != *m_post.station; });
    if (dishes.empty())
        return toast()->tell(tr("No dish is made here."));
    sortAsMenu(dishes);
    auto* menu = makeMenu();
    menu->addAction(tr("Tick what has run out"))->setEnabled(false);
    for (std::size_t index = 0; index < dishes.size(); ++index) {
        const auto& dish = *dishes[index];
        if (index == 0 || dish.category != dishes[index - 1]->category)
            menu->addSeparator();
        const SellOut change{dish.id, !dish.soldOut, !dish.soldOut};
        auto* entry = menu->addAction(dish.name.simplified().replace('&', "&&"), this,
                                      [this, change] { sellOut(change); });
        entry->setCheckable(true);
        entry->setChecked(dish.soldOut);
    }
    popUpAtEnd(*menu);
}

void KitchenView::sellOut(const SellOut& change)
{
    ask(change, [this](const Result<Dish>& dish) {
        if (!dish)
            return toast()->refuse(dish.error());
        toast()->tell((dish->soldOut
                           ? tr("%1 is sold out until tomorrow. Its tickets stay until a manager voids them.")
                           : tr("%1 is on sale again."))
                          .arg(dish->name));
    });
}

} // namespace tiffin::ui
