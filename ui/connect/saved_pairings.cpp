#include "ui/connect/saved_pairings.h"

#include "core/user_folders.h"
#include "protocol/access.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>

namespace tiffin::ui {
namespace {

struct PairingText {
    Q_DECLARE_TR_FUNCTIONS(SavedPairings)
};

QFileInfo pairingsFile()
{
    return QFileInfo(settingsFolder() + "/pairings.json");
}

QJsonObject allPairings()
{
    QFile file(pairingsFile().filePath());
    return file.open(QFile::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

Pairing savedPairing(const QString& address)
{
    const auto saved = allPairings().value(address).toObject();
    return {address, saved["fingerprint"].toString(), saved["key"].toString(),
            saved["spent_code"].toString()};
}

Result<Credentials> serversIn(const QString& text)
{
    static const QRegularExpression between("[,\\s]+");
    const auto pieces = text.split(between, Qt::SkipEmptyParts);
    Credentials named;
    QString key;
    for (const auto& piece : pieces.isEmpty() ? QStringList{text} : pieces) {
        const auto link = ConsoleLink::parse(piece);
        TIFFIN_TRY(link);
        if (named.code.isEmpty())
            named.code = link->code;
        auto server = std::ranges::find(named.servers, link->address.url, &Pairing::address);
        if (server == named.servers.end())
            server = named.servers.insert(server, savedPairing(link->address.url));
        if (key.isEmpty())
            key = server->key;
        // An old link must not undo the pin of a newer one.
        const bool spent =
            !server->key.isEmpty() && (link->code.isEmpty() || link->code == server->spentCode);
        if (!link->address.fingerprint.isEmpty() && !spent)
            server->fingerprint = link->address.fingerprint;
    }
    for (auto& server : named.servers)
        server.key = key;
    return named;
}

QString addressesOf(const std::vector<Pairing>& servers)
{
    QStringList addresses;
    for (const auto& server : servers)
        addresses += server.address;
    return addresses.join(", ");
}

QString legibleFingerprint(const QString& fingerprint)
{
    QString text;
    for (qsizetype at = 0; at < fingerprint.size(); at += 4)
        text += fingerprint.mid(at, 4) + (at + 4 == fingerprint.size() / 2 ? u'\n' : u' ');
    return text.trimmed();
}

Result<> savePairings(const std::vector<Pairing>& servers)
{
    auto all = allPairings();
    for (const auto& server : servers) {
        all[server.address] = QJsonObject{
            {"fingerprint", server.fingerprint}, {"key", server.key}, {"spent_code", server.spentCode}};
    }
    QDir().mkpath(pairingsFile().path());
    QSaveFile file(pairingsFile().filePath());
    if (file.open(QFile::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
        file.write(QJsonDocument(all).toJson()) >= 0 && file.commit())
        return {};
    return Error{ErrorCode::BadFile,
                 PairingText::tr("Cannot write %1 (%2), so this console must sign in again next time.")
                     .arg(file.fileName(), file.errorString())};
}

} // namespace tiffin::ui
