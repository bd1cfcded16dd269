#include "simulation/phone_numbers.h"

namespace tiffin::simulation {

QString phoneNumber(std::size_t index)
{
    // An area code starts with 2 to 9, has no 9 in the middle and does not end in 11.
    constexpr std::size_t endings = 89;
    constexpr std::size_t stride = 7919;
    const auto shuffled = (index % phoneNumberCount * stride + 1234) % phoneNumberCount;
    const auto area = shuffled / 100;
    const auto ending = area % endings;
    const auto code = (2 + area / endings) * 100 + ending + (ending >= 11 ? 1 : 0);
    return "+1" + QString::number(code) + "5550" + QString::number(100 + shuffled % 100);
}

} // namespace tiffin::simulation
