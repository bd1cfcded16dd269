#include "tests/promises/promise.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tiffin::test {
namespace {

constexpr int promiseIndent = 2;

QString termsOf(const Promise& promise)
{
    QStringList words{promise.type, promise.nullable ? "nullable" : "", promise.input ? "input" : "",
                      promise.required ? "required" : "", promise.values.isEmpty() ? "" : "="};
    words.removeAll(QString());
    return (words + promise.values).join(u' ');
}

Promise promiseIn(const QString& terms)
{
    auto words = terms.section(u'=', 0, 0).split(u' ', Qt::SkipEmptyParts);
    Promise promise{.input = words.removeOne("input"),
                    .required = words.removeOne("required"),
                    .nullable = words.removeOne("nullable"),
                    .values = terms.section(u'=', 1).split(u' ', Qt::SkipEmptyParts)};
    promise.type = words.join(u' ');
    return promise;
}

/// Empty if whoever relied on the old one can still do so.
QString breachOf(const Promise& old, const Promise& now)
{
    if (!old.type.isEmpty() && now.type != old.type)
        return "was " + old.type + ", and is " + (now.type.isEmpty() ? "null" : now.type);
    if (now.required && !old.required)
        return "is now required";
    if (old.input && old.nullable && !now.nullable)
        return "no longer takes null";
    if (!old.input && !old.nullable && now.nullable)
        return "may now be null";
    if (old.input && old.values.isEmpty() && !now.values.isEmpty())
        return "now takes only some values";
    for (const auto& value : old.values) {
        if (!now.values.contains(value))
            return "has lost the value " + value;
    }
    return {};
}

QString shortJson(const QJsonValue& value)
{
    const auto text = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return value.isUndefined() ? "missing" : QString::fromUtf8(text.sliced(1).chopped(1)).left(120);
}

} // namespace

QByteArray writePromises(const Promises& promises)
{
    QString text;
    for (const auto& [path, promise] : promises.asKeyValueRange()) {
        const auto terms = termsOf(promise);
        text += QString(promiseIndent * (path.size() - 1), u' ') + path.last() +
                (terms.isEmpty() ? "" : " :: " + terms) + u'\n';
    }
    return text.toUtf8();
}

Promises readPromises(const QByteArray& text)
{
    Promises promises;
    QStringList path;
    for (const auto& line : QString::fromUtf8(text).split(u'\n', Qt::SkipEmptyParts)) {
        const auto name = line.section(" :: ", 0, 0).trimmed();
        path = path.mid(0, line.indexOf(name) / promiseIndent) << name;
        promises[path] = promiseIn(line.section(" :: ", 1));
    }
    return promises;
}

void addSample(Promises& promises, const QStringList& path, const QJsonValue& sample)
{
    static const QMap<QJsonValue::Type, QString> names{{QJsonValue::Bool, "boolean"},
                                                       {QJsonValue::Double, "number"},
                                                       {QJsonValue::String, "string"},
                                                       {QJsonValue::Array, "array"},
                                                       {QJsonValue::Object, "object"}};
    if (auto& type = promises[path].type; type.isEmpty())
        type = names.value(sample.type());
    for (const auto& item : sample.toArray())
        addSample(promises, QStringList(path) << "[]", item);
    const auto object = sample.toObject();
    for (const auto& name : object.keys())
        addSample(promises, QStringList(path) << name, object[name]);
}

Verdict comparePromises(const Promises& recorded, const Promises& present)
{
    Verdict verdict;
    const auto isTopmost = [](const QStringList& path, const Promises& other) {
        return path.size() == 1 || other.contains(path.first(path.size() - 1));
    };
    for (const auto& [path, old] : recorded.asKeyValueRange()) {
        const auto name = path.join(" > ");
        if (!present.contains(path) && isTopmost(path, present))
            verdict.breaks << name + " is gone";
        if (!present.contains(path))
            continue;
        if (const auto breach = breachOf(old, present[path]); !breach.isEmpty())
            verdict.breaks << name + u' ' + breach;
        else if (old != present[path])
            verdict.additions << name;
    }
    for (const auto& [path, now] : present.asKeyValueRange()) {
        // What is required within something new is asked of no old caller.
        if (recorded.contains(path) || !isTopmost(path, recorded))
            continue;
        if (now.required)
            verdict.breaks << path.join(" > ") + " is new, and required";
        else
            verdict.additions << path.join(" > ");
    }
    return verdict;
}

QStringList differencesFrom(const QJsonValue& recorded, const QJsonValue& present, const QString& path)
{
    QStringList differences;
    if (recorded.isObject() && present.isObject()) {
        for (const auto& name : recorded.toObject().keys())
            differences += differencesFrom(recorded[name], present[name], path + u'.' + name);
    } else if (recorded.isArray() && present.isArray() &&
               recorded.toArray().size() == present.toArray().size()) {
        for (qsizetype at = 0; at < recorded.toArray().size(); ++at)
            differences += differencesFrom(recorded[at], present[at], path + u'.' + QString::number(at));
    } else if (recorded != present) {
        differences << path + " was " + shortJson(recorded) + ", and is " + shortJson(present);
    }
    return differences;
}

} // namespace tiffin::test
