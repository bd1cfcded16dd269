#include "history/history.h"

#include "history/moments.h"
#include "history/order_stories.h"

namespace tiffin::history {

void addHandlers(store::Handlers& handlers)
{
    handlers.add(getMoment);
    handlers.add(getOrderStory);
    handlers.add(listLateOrders);
}

} // namespace tiffin::history
