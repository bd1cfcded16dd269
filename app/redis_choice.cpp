#include "app/redis_choice.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct RedisChoiceText {
    Q_DECLARE_TR_FUNCTIONS(RedisChoice)
};

} // namespace

void declareRedis(Arguments& arguments)
{
    arguments.addOption("redis", "URL",
                        RedisChoiceText::tr("Share couriers' positions with the database's other servers, "
                                            "through redis://HOST:PORT"));
}

std::optional<net::redis::Address> readRedis(const Arguments& arguments)
{
    if (!arguments.has("redis"))
        return std::nullopt;
    const auto address = net::redis::Address::parse(arguments.text("redis"));
    if (!address)
        throw WrongCall{address.error().message};
    return *address;
}

} // namespace tiffin::app
