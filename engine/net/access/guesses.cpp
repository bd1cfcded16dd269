#include "net/access/guesses.h"

namespace tiffin::net::access {
namespace {

constexpr int familiarKept = 10'000;
constexpr int mostOpenFromOneSource = 8;
constexpr int mostOpen = 32;

QByteArray bothOf(const PasswordGuesses::Attempt& attempt)
{
    return attempt.source + ' ' + attempt.login;
}

} // namespace

PasswordGuesses::PasswordGuesses()
    : m_byBoth({1.0 / 60, 5}), m_bySource({1.0 / 15, 20}), m_byLogin({1.0 / 60, 20}), m_familiar(familiarKept)
{
}

Seconds PasswordGuesses::begin(const Attempt& attempt, Time now)
{
    const auto both = bothOf(attempt);
    auto wait = m_byBoth.wait(both, now);
    if (!m_familiar.object(both)) {
        const bool crowded =
            m_open >= mostOpen || m_openBySource.value(attempt.source) >= mostOpenFromOneSource;
        wait = std::max({wait, m_bySource.wait(attempt.source, now), m_byLogin.wait(attempt.login, now),
                         crowded ? 2s : 0s});
    }
    if (wait == 0s) {
        m_byBoth.take(both, now);
        ++m_openBySource[attempt.source];
        ++m_open;
    }
    return wait;
}

void PasswordGuesses::end(const Attempt& attempt, bool right, Time now)
{
    --m_open;
    if (--m_openBySource[attempt.source] == 0)
        m_openBySource.remove(attempt.source);
    if (right) {
        m_byBoth.forget(bothOf(attempt));
        m_familiar.insert(bothOf(attempt), new bool(true));
    } else {
        m_bySource.take(attempt.source, now);
        m_byLogin.take(attempt.login, now);
    }
}

} // namespace tiffin::net::access
