#include "protocol/credentials.h"

#include "protocol/message_type.h"
#include "protocol/own_password.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <sodium.h>

namespace tiffin {
namespace {

struct CredentialText {
    Q_DECLARE_TR_FUNCTIONS(Credentials)
};

constexpr auto base64Url = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr QByteArrayView keyPrefix = "tiffin_";
/// Without 0, 1, I, L, O and U, which are read as one another.
constexpr std::string_view codeAlphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int codeLength = 8;

constexpr qsizetype shortestPassword = 8;
constexpr qsizetype longestPassword = 200;
constexpr unsigned argonPasses = 2;
constexpr std::size_t argonBytes = std::size_t{64} << 20U;
constexpr QByteArrayView argonHeading = "$argon2id$v=19$m=65536,t=2,p=1$";

void startSodium()
{
    static const int started = sodium_init();
    if (started < 0)
        qFatal("The system gives no randomness.");
}

QByteArray hexSha256(const QByteArray& bytes)
{
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(bytes.constData()), bytes.size());
    return QByteArrayView(hash).toByteArray().toHex();
}

// Keyboards differ in how they compose an accent.
QByteArray passwordBytes(const QString& password)
{
    return password.normalized(QString::NormalizationForm_KC).toUtf8();
}

} // namespace

template const MessageType& messageType<ReadKeyHolders>();
template const MessageType& messageType<FindLogin>();
template const MessageType& messageType<AdmitLogin>();
template const MessageType& messageType<ChangePassword>();
template const MessageType& messageType<ReplacePassword>();
template const MessageType& messageType<FindPairingCode>();
template const MessageType& messageType<RedeemPairingCode>();

QByteArray randomBytes(qsizetype count)
{
    startSodium();
    QByteArray bytes(count, Qt::Uninitialized);
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

QString makeKey(CityId city)
{
    return QString::fromLatin1(keyPrefix.toByteArray() + QByteArray::number(city.value) + '_' +
                               randomBytes(32).toBase64(base64Url));
}

std::optional<CityId> cityOfKey(const QByteArray& key)
{
    const auto end = key.startsWith(keyPrefix) ? key.indexOf('_', keyPrefix.size()) : -1;
    if (end < 0)
        return std::nullopt;
    const CityId city{QByteArrayView(key).first(end).sliced(keyPrefix.size()).toLongLong()};
    return city.value > 0 ? std::optional(city) : std::nullopt;
}

QByteArray keyHash(const QByteArray& key)
{
    return hexSha256(key);
}

QString makePairingCode()
{
    startSodium();
    QString code;
    for (int index = 0; index < codeLength; ++index)
        code += QLatin1Char(codeAlphabet[randombytes_uniform(codeAlphabet.size())]);
    return code.insert(codeLength / 2, u'-');
}

QByteArray pairingCodeHash(const QString& typed)
{
    auto code = typed.normalized(QString::NormalizationForm_KC).toUpper();
    return hexSha256(code.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); }).toUtf8());
}

QString foldLogin(const QString& typed)
{
    return typed.trimmed().normalized(QString::NormalizationForm_KC).toLower();
}

Result<> checkPassword(const QString& password)
{
    if (password.size() < shortestPassword || password.size() > longestPassword)
        return Error{ErrorCode::Invalid, CredentialText::tr("A password needs 8 to 200 characters.")};
    return {};
}

Result<QString> hashPassword(const QString& password)
{
    TIFFIN_TRY(checkPassword(password));
    startSodium();
    const auto bytes = passwordBytes(password);
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), bytes.constData(), bytes.size(), argonPasses, argonBytes,
                              crypto_pwhash_ALG_ARGON2ID13) != 0)
        return Error{ErrorCode::StoreFailed,
                     CredentialText::tr("There is too little memory to keep a password.")};
    return QString::fromLatin1(hash.data());
}

bool passwordMatches(const QString& password, const std::optional<QString>& hash)
{
    startSodium();
    const QByteArray against =
        hash ? hash->toLatin1()
             : argonHeading.toByteArray() + QByteArray(22, 'A') + '$' + QByteArray(43, 'A');
    const auto bytes = passwordBytes(password);
    return crypto_pwhash_str_verify(against.constData(), bytes.constData(), bytes.size()) == 0 && hash;
}

bool isPasswordHash(const QString& hash)
{
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(QString::fromLatin1(argonHeading)) +
                                            "[A-Za-z0-9+/]{22}\\$[A-Za-z0-9+/]{43}"));
    return form.match(hash).hasMatch();
}

} // namespace tiffin
