#pragma once

#include "protocol/message.h"
#include "store/transaction.h"

#include <unordered_map>

namespace tiffin::store {

/// What to run for each command and query. Each feature adds its own, so nothing lists them all.
class Handlers {
public:
    using Handler = std::function<AnyReply(Transaction&, const std::any& body)>;

    template <Message M>
    void add(Result<typename M::Reply> (*handle)(Transaction&, const M&))
    {
        add<M, decltype(handle)>(handle);
    }

    template <Message M, class Handle>
    void add(const Handle& handle)
    {
        m_handlers[&messageType<M>()] = [handle](Transaction& tx, const std::any& body) -> AnyReply {
            auto reply = handle(tx, std::any_cast<const M&>(body));
            if (!reply)
                return std::move(reply.error());
            return std::any(std::move(*reply));
        };
    }

    const Handler* find(const MessageType& type) const
    {
        const auto found = m_handlers.find(&type);
        return found == m_handlers.end() ? nullptr : &found->second;
    }

    /// Every message that has a handler, in no order.
    std::vector<const MessageType*> types() const
    {
        std::vector<const MessageType*> all;
        all.reserve(m_handlers.size());
        for (const auto& [type, handler] : m_handlers)
            all.push_back(type);
        return all;
    }

private:
    std::unordered_map<const MessageType*, Handler> m_handlers;
};

} // namespace tiffin::store
