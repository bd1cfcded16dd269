#pragma once

// For the source file of each feature's messages alone: it is what makes them costly to compile.

#include "protocol/json.h"
#include "protocol/message.h"
#include "protocol/shape.h"
#include "protocol/validation.h"

namespace tiffin {

template <class T>
constexpr Codec codecOf{
    [](const std::any& value) { return json::encode(std::any_cast<const T&>(value)); },
    [](const QByteArray& text, Currency currency) -> Result<std::any> {
        auto value = json::decode<T>(text, currency);
        TIFFIN_TRY(value);
        return std::any(std::move(*value));
    },
    shapeOf<T>,
};

template <Message M>
const MessageType& messageType()
{
    static constexpr MessageType type{M::info, codecOf<M>, codecOf<typename M::Reply>,
                                      [](const std::any& body, Currency currency) -> Result<> {
                                          Validator validator(currency, M::info.traits.bulk);
                                          if (!validator.check(std::any_cast<const M&>(body)))
                                              return validator.error();
                                          return {};
                                      }};
    return type;
}

} // namespace tiffin
