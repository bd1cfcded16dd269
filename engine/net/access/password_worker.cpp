#include "net/access/password_worker.h"

#include "net/http/language.h"
#include "protocol/credentials.h"

namespace tiffin::net::access {

PasswordWorker::PasswordWorker()
{
    m_pool.setMaxThreadCount(1);
}

PasswordWorker::~PasswordWorker()
{
    m_pool.clear();
    m_pool.waitForDone();
}

void PasswordWorker::hash(const QString& password, std::function<void(Result<QString>)> done)
{
    const auto hash = std::make_shared<Result<QString>>();
    run([=] { *hash = hashPassword(password); }, [hash, done = std::move(done)] { done(*hash); });
}

void PasswordWorker::check(const QString& password, const std::optional<QString>& hash,
                           std::function<void(bool)> done)
{
    const auto matches = std::make_shared<bool>(false);
    run([=] { *matches = passwordMatches(password, hash); },
        [matches, done = std::move(done)] { done(*matches); });
}

void PasswordWorker::run(std::function<void()> work, std::function<void()> done)
{
    const auto ticket = ++m_tickets;
    m_waiting[ticket] = http::inSameLanguage(std::move(done));
    m_pool.start([this, ticket, work = http::inSameLanguage(std::move(work))] {
        work();
        QMetaObject::invokeMethod(this, [this, ticket] { m_waiting.extract(ticket).mapped()(); });
    });
}

} // namespace tiffin::net::access
