#include "ui/connect/saved_pairings.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStandardPaths>

namespace tiffin::ui {
namespace {

struct PairingText {
    Q_DECLARE_TR_FUNCTIONS(SavedPairings)
};

QFileInfo pairingsFile()
{
    return QFileInfo(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                     "/tiffin/pairings.json");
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

Result<> savePairing(const Pairing& pairing)
{
    auto all = allPairings();
    all[pairing.address] = QJsonObject{
        {"fingerprint", pairing.fingerprint}, {"key", pairing.key}, {"spent_code", pairing.spentCode}};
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
