// Linked into the screens' tests. With TIFFIN_TEST_LINK=remote, their client reaches the town over HTTP.

#include "net/api/assembly.h"
#include "protocol/access.h"
#include "service/engine.h"
#include "tests/remote/far_screen.h"
#include "tests/support/screen_link.h"

namespace tiffin::test {
namespace {

class LoopbackLink final : public ScreenLink {
public:
    explicit LoopbackLink(Town& town)
        : m_town(town),
          m_site(net::assembleSite({&town.directClient()}, town.engine().messageTypes(), {.liveBeat = 2ms})),
          m_listener(net::http::Listener::open({}, *m_site).value()),
          m_client({"http://127.0.0.1:" + QString::number(m_listener->port()), {}, keyIn(town)}, town.clock())
    {
        all.push_back(this);
    }
    ~LoopbackLink() override { std::erase(all, this); }

    Client& client() override { return m_client; }
    void catchUp() override { test::catchUp(m_client, m_town); }

private:
    static QString keyIn(Town& town)
    {
        const auto account =
            town.must(Actor::administrator(), AddAccount{AccountKind::Administrator, "Dispatcher"});
        return town.must(Actor::administrator(), IssueKey{account.id}).key;
    }

    Town& m_town;
    std::unique_ptr<net::Site> m_site;
    std::unique_ptr<net::http::Listener> m_listener;
    net::RemoteClient m_client;
};

void linkIfAsked()
{
    if (qEnvironmentVariable("TIFFIN_TEST_LINK") == "remote")
        ScreenLink::make = [](Town& town) -> std::unique_ptr<ScreenLink> {
            return std::make_unique<LoopbackLink>(town);
        };
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(linkIfAsked)

} // namespace tiffin::test
