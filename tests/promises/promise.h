#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

namespace tiffin::test {

/// One thing that other programs may rely on, such as a flag, a route or a field.
struct Promise {
    /// Empty for one that only has to be there.
    QString type;
    /// The caller gives it. Otherwise Tiffin does.
    bool input = false;
    bool required = false;
    bool nullable = false;
    /// An enum's. More may come, and none may go.
    QStringList values;

    bool operator==(const Promise&) const = default;
};

/// By path: a command or a route, and then the names that lead to the field.
using Promises = QMap<QStringList, Promise>;

/// One to a line, each indented under what holds it.
QByteArray writePromises(const Promises& promises);
Promises readPromises(const QByteArray& text);

/// The fields of a sample, with their JSON types. A null has none, and so promises only its name.
void addSample(Promises& promises, const QStringList& path, const QJsonValue& sample);

struct Verdict {
    /// What would fail a program that was written to the record.
    QStringList breaks;
    QStringList additions;
};

Verdict comparePromises(const Promises& recorded, const Promises& present);

/// The places at which `present` lacks what `recorded` has, or has another value. It may have more fields.
QStringList differencesFrom(const QJsonValue& recorded, const QJsonValue& present, const QString& path);

} // namespace tiffin::test
