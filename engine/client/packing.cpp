#include "client/packing.h"

#include <QCoreApplication>
#include <QtEndian>
#include <lz4.h>

namespace tiffin {
namespace {

struct PackingText {
    Q_DECLARE_TR_FUNCTIONS(Packing)
};

constexpr unsigned bitsPerGroup = 7;
constexpr unsigned moreFollows = 1U << bitsPerGroup;
/// The length of the bytes comes before them, compressed.
constexpr int lengthBytes = sizeof(qint32);
constexpr qsizetype bestLz4Ratio = 255;

} // namespace

void Packer::write(std::int64_t number)
{
    // The sign goes in the lowest bit, so that small numbers of either sign are short.
    auto bits = static_cast<std::uint64_t>(number) << 1U ^ (number < 0 ? ~std::uint64_t{} : 0);
    for (; bits >= moreFollows; bits >>= bitsPerGroup)
        m_bytes += static_cast<char>(bits | moreFollows);
    m_bytes += static_cast<char>(bits);
}

void Packer::write(double number)
{
    std::array<char, sizeof number> bytes{};
    qToLittleEndian(number, bytes.data());
    m_bytes.append(bytes.data(), bytes.size());
}

void Packer::write(std::string_view bytes)
{
    write(bytes.size());
    m_bytes += bytes;
}

void Packer::write(const QString& text)
{
    const auto utf8 = text.toUtf8();
    write(std::string_view(utf8.constData(), static_cast<std::size_t>(utf8.size())));
}

QByteArray Packer::finish() const
{
    const auto length = static_cast<int>(m_bytes.size());
    const int room = LZ4_compressBound(length);
    QByteArray packed(lengthBytes + room, Qt::Uninitialized);
    qToLittleEndian<qint32>(length, packed.data());
    packed.truncate(lengthBytes +
                    LZ4_compress_default(m_bytes.data(), packed.data() + lengthBytes, length, room));
    return packed;
}

Unpacker::Unpacker(const QByteArray& packed, Currency currency) : m_currency(currency)
{
    const int length = packed.size() > lengthBytes ? qFromLittleEndian<qint32>(packed.constData()) : -1;
    if (!expect(length >= 0 && length <= packed.size() * bestLz4Ratio))
        return;
    m_bytes.resize(length);
    m_rest = {m_bytes.constData(), static_cast<std::size_t>(length)};
    expect(LZ4_decompress_safe(packed.constData() + lengthBytes, m_bytes.data(),
                               static_cast<int>(packed.size()) - lengthBytes, length) == length);
}

std::int64_t Unpacker::number()
{
    std::uint64_t bits = 0;
    for (unsigned shift = 0; !m_rest.empty() && shift < 64; shift += bitsPerGroup) {
        const auto byte = static_cast<unsigned char>(m_rest.front());
        m_rest.remove_prefix(1);
        bits |= std::uint64_t{byte & (moreFollows - 1)} << shift;
        if (byte < moreFollows)
            return static_cast<std::int64_t>(bits >> 1U ^ ((bits & 1U) != 0 ? ~std::uint64_t{} : 0));
    }
    expect(false);
    return 0;
}

std::size_t Unpacker::count()
{
    const auto items = static_cast<std::size_t>(number());
    return expect(items <= m_rest.size()) ? items : 0;
}

std::string_view Unpacker::bytes()
{
    const auto length = count();
    const auto taken = m_rest.substr(0, length);
    m_rest.remove_prefix(length);
    return taken;
}

void Unpacker::read(double& number)
{
    if (!expect(m_rest.size() >= sizeof number))
        return;
    number = qFromLittleEndian<double>(m_rest.data());
    m_rest.remove_prefix(sizeof number);
}

void Unpacker::read(QString& text)
{
    const auto utf8 = bytes();
    text = utf8.empty() ? QString() : QString::fromUtf8(QByteArrayView(utf8));
}

void Unpacker::read(Currency& currency)
{
    QString code;
    read(code);
    currency = m_currency = Currency::fromCode(code).value_or(m_currency);
}

bool Unpacker::expect(bool holds)
{
    if (!holds) {
        m_good = false;
        m_rest = {};
    }
    return m_good;
}

Result<> Unpacker::finish() const
{
    if (m_good && m_rest.empty())
        return {};
    return Error{ErrorCode::BadFile,
                 PackingText::tr("The record of that moment is damaged, or was made by a newer Tiffin.")};
}

} // namespace tiffin
