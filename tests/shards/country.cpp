#include "tests/shards/country.h"

#include "workspaces/back_office.h"

#include <QJsonDocument>
#include <QUuid>

namespace tiffin::test {

QByteArray Country::found(const QString& name, const QString& shard, workspaces::FirstKey key) const
{
    const WorkspacePlan plan{m_home, {{}, name, "Asia/Kolkata", *Currency::fromCode(u"INR"), "IN"}};
    const auto founded =
        shard.isEmpty() ? workspaces::foundWorkspace(plan, key) : workspaces::foundInShard(plan, shard, key);
    if (!founded)
        throw std::runtime_error(founded.error().message.toStdString());
    const AddRestaurant restaurant{.name = name + " Thali House",
                                   .location = {18.5, 73.8},
                                   .autoAccept = true,
                                   .menu = {{.name = "Dal", .price = {12'000, plan.city.currency}}}};
    workspaces::BackOffice::open(m_home, founded->city.id)
        .value()
        ->send(Actor::administrator(), restaurant)
        .value();
    return founded->apiKey.toLatin1();
}

void Country::serve()
{
    auto opened = workspaces::Workspace::open({m_home});
    if (!opened)
        throw std::runtime_error(opened.error().message.toStdString());
    m_workspace = std::move(*opened);
    m_serving = workspaces::Serving::start(*m_workspace, {.port = 0}).value();
}

void Country::stopServing()
{
    m_serving.reset();
    m_workspace.reset();
}

HttpReply Country::get(const QByteArray& target, const QByteArray& key) const
{
    return HttpConnection(m_serving->port()).call({"GET", target, key});
}

HttpReply Country::post(const QByteArray& target, const QJsonObject& body, const QByteArray& key) const
{
    return HttpConnection(m_serving->port())
        .call(
            {"POST",
             target,
             key,
             QJsonDocument(body).toJson(),
             {{"Content-Type", "application/json"}, {"Idempotency-Key", QUuid::createUuid().toByteArray()}}});
}

HttpReply Country::order(const QByteArray& key, const QByteArray& query, const QString& phone) const
{
    return post("/v1/orders" + query,
                {{"restaurant_id", 1},
                 {"kind", "collection"},
                 {"customer", QJsonObject{{"name", "Asha Rao"}, {"phone", phone}}},
                 {"lines", QJsonArray{QJsonObject{{"item_id", 1}, {"quantity", 1}}}}},
                key);
}

void Country::awaitCity(const QByteArray& key, bool running) const
{
    waitUntil([&] {
        // Asking any faster would pass for guessing keys.
        QThread::msleep(100);
        return get("/v1/customers", key).status == (running ? 200 : 503);
    });
}

QString Country::states(const QByteArray& key) const
{
    QStringList states;
    for (const auto& city : get("/v1/cities", key).items())
        states << city.toObject()["name"].toString() + u' ' + city.toObject()["state"].toString();
    return states.join(", ");
}

QString fieldsOf(const QJsonArray& items, const char* field)
{
    QStringList values;
    for (const auto& item : items)
        values << item.toObject()[QLatin1String(field)].toVariant().toString();
    return values.join(u' ');
}

} // namespace tiffin::test
