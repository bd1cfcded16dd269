#include "net/http/certificate.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QUrl>

#include <arpa/inet.h>
#include <gnutls/x509.h>

namespace tiffin::net::http {
namespace {

struct CertificateText {
    Q_DECLARE_TR_FUNCTIONS(Certificate)
};

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, void (*)(Handle)>;

template <class Handle>
Owned<Handle> make(int (*init)(Handle*), void (*release)(Handle))
{
    Handle handle = nullptr;
    if (init(&handle) < 0)
        throw std::bad_alloc();
    return {handle, release};
}

gnutls_datum_t datumOf(QByteArray& bytes)
{
    return {reinterpret_cast<unsigned char*>(bytes.data()), static_cast<unsigned>(bytes.size())};
}

QByteArray takeBytes(const gnutls_datum_t& datum)
{
    QByteArray bytes(reinterpret_cast<const char*>(datum.data), datum.size);
    gnutls_free(datum.data);
    return bytes;
}

Result<> step(int code)
{
    if (code < 0)
        return Error{ErrorCode::BadFile,
                     CertificateText::tr("A certificate could not be made: %1").arg(gnutls_strerror(code))};
    return {};
}

Result<> addHost(gnutls_x509_crt_t certificate, const QString& host)
{
    const auto add = [&](gnutls_x509_subject_alt_name_t kind, const void* data, qsizetype size) {
        return step(gnutls_x509_crt_set_subject_alt_name(certificate, kind, data, size, GNUTLS_FSAN_APPEND));
    };
    std::array<unsigned char, 16> address{};
    if (inet_pton(AF_INET, qPrintable(host), address.data()) == 1)
        return add(GNUTLS_SAN_IPADDRESS, address.data(), 4);
    if (inet_pton(AF_INET6, qPrintable(host), address.data()) == 1)
        return add(GNUTLS_SAN_IPADDRESS, address.data(), 16);
    const auto name = QUrl::toAce(host);
    return name.isEmpty() ? Result<>() : add(GNUTLS_SAN_DNSNAME, name.constData(), name.size());
}

Result<> describe(gnutls_x509_crt_t certificate, const QStringList& hosts)
{
    constexpr std::time_t day = 86'400;
    const auto now = std::time(nullptr);
    std::array<quint32, 4> serial{};
    QRandomGenerator::system()->generate(serial.begin(), serial.end());
    // A serial number is positive and has no leading zero, in either byte order.
    serial[0] = (serial[0] & 0x7f'ffff'7fU) | 0x01'0000'01U;

    TIFFIN_TRY(step(gnutls_x509_crt_set_version(certificate, 3)));
    TIFFIN_TRY(step(gnutls_x509_crt_set_serial(certificate, serial.data(), sizeof serial)));
    TIFFIN_TRY(step(gnutls_x509_crt_set_activation_time(certificate, now - 2 * day)));
    // Screens pin it, so its end would unpair them all.
    TIFFIN_TRY(step(gnutls_x509_crt_set_expiration_time(certificate, now + 20 * 365 * day)));
    TIFFIN_TRY(step(gnutls_x509_crt_set_dn(certificate, "CN=Tiffin", nullptr)));
    TIFFIN_TRY(step(gnutls_x509_crt_set_basic_constraints(certificate, 0, -1)));
    TIFFIN_TRY(step(gnutls_x509_crt_set_key_purpose_oid(certificate, GNUTLS_KP_TLS_WWW_SERVER, 0)));
    for (const auto& host : hosts)
        TIFFIN_TRY(addHost(certificate, host));
    return {};
}

Result<QByteArray> readPem(const QString& path)
{
    constexpr qint64 largest = 1 << 20;
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return Error{ErrorCode::BadFile,
                     CertificateText::tr("%1 cannot be read: %2.").arg(path, file.errorString())};
    return file.read(largest);
}

} // namespace

Result<Certificate> Certificate::generate(const QStringList& hosts)
{
    const auto key = make(gnutls_x509_privkey_init, gnutls_x509_privkey_deinit);
    const auto certificate = make(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    TIFFIN_TRY(step(gnutls_x509_privkey_generate(key.get(), GNUTLS_PK_ECDSA,
                                                 GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1), 0)));
    TIFFIN_TRY(describe(certificate.get(), hosts));
    TIFFIN_TRY(step(gnutls_x509_crt_set_key(certificate.get(), key.get())));
    TIFFIN_TRY(
        step(gnutls_x509_crt_sign2(certificate.get(), certificate.get(), key.get(), GNUTLS_DIG_SHA256, 0)));

    Certificate made;
    gnutls_datum_t pem{};
    TIFFIN_TRY(step(gnutls_x509_crt_export2(certificate.get(), GNUTLS_X509_FMT_PEM, &pem)));
    made.chain = takeBytes(pem);
    TIFFIN_TRY(step(
        gnutls_x509_privkey_export2_pkcs8(key.get(), GNUTLS_X509_FMT_PEM, nullptr, GNUTLS_PKCS_PLAIN, &pem)));
    made.key = takeBytes(pem);
    return made;
}

Result<Certificate> Certificate::read(const QString& chainFile, const QString& keyFile)
{
    auto chain = readPem(chainFile);
    TIFFIN_TRY(chain);
    auto key = readPem(keyFile);
    TIFFIN_TRY(key);
    const auto credentials =
        make(gnutls_certificate_allocate_credentials, gnutls_certificate_free_credentials);
    const auto chainDatum = datumOf(*chain), keyDatum = datumOf(*key);
    const int code =
        gnutls_certificate_set_x509_key_mem(credentials.get(), &chainDatum, &keyDatum, GNUTLS_X509_FMT_PEM);
    if (code < 0) {
        return Error{ErrorCode::BadFile,
                     CertificateText::tr("%1 and %2 are not a PEM certificate and its unencrypted key: %3")
                         .arg(chainFile, keyFile, QString::fromUtf8(gnutls_strerror(code)))};
    }
    return Certificate{*chain, *key};
}

Result<Certificate> Certificate::keptIn(const QString& file, const QStringList& hosts)
{
    if (QFile::exists(file))
        return read(file, file);
    auto made = generate(hosts);
    TIFFIN_TRY(made);
    QDir().mkpath(QFileInfo(file).absolutePath());
    QSaveFile out(file);
    if (!out.open(QFile::WriteOnly) || !out.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        out.write(made->chain + made->key) < 0 || !out.commit()) {
        return Error{
            ErrorCode::BadFile,
            CertificateText::tr("The certificate cannot be kept in %1: %2.").arg(file, out.errorString())};
    }
    return made;
}

QByteArray Certificate::fingerprint() const
{
    const QByteArray opening = "-----BEGIN CERTIFICATE-----";
    const auto start = chain.indexOf(opening) + opening.size();
    const auto der = QByteArray::fromBase64(chain.mid(start, chain.indexOf("-----END", start) - start));
    return QCryptographicHash::hash(der, QCryptographicHash::Sha256).toHex();
}

} // namespace tiffin::net::http
