#include "dispatch/prices.h"

namespace tiffin::dispatch {

void setPrices(Problem& problem, int)
{
    const auto& tuning = problem.tuning;
    const auto fleet = std::ranges::count_if(problem.couriers, &PlanCourier::available);
    const double load =
        static_cast<double>(problem.orders.size()) / std::max(static_cast<double>(fleet), 1.0);
    const double price = std::min(tuning.timePrice * std::pow(load, tuning.priceGrowth), tuning.highestPrice);
    for (auto& courier : problem.couriers)
        courier.price = static_cast<float>(price);
}

} // namespace tiffin::dispatch
