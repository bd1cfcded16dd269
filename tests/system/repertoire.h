#pragma once

#include "tests/system/scene.h"

namespace tiffin::test {

/// A command that makes sense in the scene, and who would send it.
template <Message M>
struct Deed {
    using Command = M;
    Actor actor;
    M command;
};

template <Message M>
Deed(Actor, M) -> Deed<M>;

/// All that the city's people do.
class Repertoire {
public:
    Repertoire();

    /// `make` takes a Scene and gives a Deed. The weight counts among the deeds that the scene allows.
    template <class Make>
    void add(double weight, Make make)
    {
        using Command = typename std::invoke_result_t<Make, Scene&>::Command;
        m_entries.push_back({&messageType<Command>(), weight, [make](Scene& scene) {
                                 auto deed = make(scene);
                                 return Request::of(std::move(deed.actor), std::move(deed.command));
                             }});
    }

    /// Makes some deeds rare and others common, since what a life does without leads it to other states.
    void skew(Random& random);
    Request draw(Scene& scene) const;
    /// None if the scene does not allow it.
    std::optional<Request> draw(Scene& scene, const MessageType& type) const;
    bool has(const MessageType& type) const;

private:
    struct Entry {
        const MessageType* type;
        double weight;
        std::function<Request(Scene&)> make;
    };

    std::vector<Entry> m_entries;
    /// Of the weights up to each entry.
    std::vector<double> m_sums;
};

void addOrderDeeds(Repertoire& deeds);
void addDispatchDeeds(Repertoire& deeds);
void addFleetDeeds(Repertoire& deeds);
void addKitchenDeeds(Repertoire& deeds);
void addDiningDeeds(Repertoire& deeds);
void addOfficeDeeds(Repertoire& deeds);

/// The commands that are not in the repertoire, by name, each with the reason.
const std::map<std::string_view, std::string_view>& leftOut();

} // namespace tiffin::test
