#include "protocol/json.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <charconv>

namespace tiffin::json {
namespace {

struct JsonText {
    Q_DECLARE_TR_FUNCTIONS(Json)
};

template <class Number>
void appendNumber(QByteArray& out, Number value)
{
    std::array<char, 32> digits{};
    out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr - digits.data());
}

constexpr double millionthsPerPercent = Rate::whole / 100.0;

} // namespace

void write(QByteArray& out, bool value)
{
    out += value ? "true" : "false";
}

void write(QByteArray& out, std::int64_t value)
{
    appendNumber(out, value);
}

void write(QByteArray& out, double value)
{
    if (std::isfinite(value))
        appendNumber(out, value);
    else
        out += "null";
}

void write(QByteArray& out, const QByteArray& bytes)
{
    out += '"' + bytes.toBase64() + '"';
}

void write(QByteArray& out, const QString& value)
{
    out += '"';
    for (const char byte : value.toUtf8()) {
        if (byte == '"' || byte == '\\')
            out += '\\';
        if (static_cast<unsigned char>(byte) < ' ')
            out += "\\u00" + QByteArray(1, byte).toHex();
        else
            out += byte;
    }
    out += '"';
}

void write(QByteArray& out, Time value)
{
    out += '"';
    appendRfc3339(out, value);
    out += '"';
}

void write(QByteArray& out, Money value)
{
    write(out, value.toDecimal());
}

void write(QByteArray& out, Currency value)
{
    write(out, value.code());
}

void write(QByteArray& out, Rate value)
{
    write(out, static_cast<double>(value.millionths) / millionthsPerPercent);
}

void write(QByteArray& out, Metres value)
{
    write(out, value.value);
}

void write(QByteArray& out, Seconds value)
{
    write(out, value.count());
}

void writeName(QByteArray& out, std::string_view name)
{
    out += '"';
    out.append(name.data(), static_cast<qsizetype>(name.size()));
    out += '"';
}

bool Reader::read(const QJsonValue& json, bool& value)
{
    value = json.toBool();
    return json.isBool() || expect(Form::Flag);
}

bool Reader::read(const QJsonValue& json, std::int64_t& value)
{
    value = json.toInteger(0);
    return value == json.toInteger(1) || expect(Form::Whole);
}

bool Reader::read(const QJsonValue& json, int& value)
{
    value = json.toInt(0);
    return value == json.toInt(1) || expect(Form::Whole);
}

bool Reader::read(const QJsonValue& json, double& value)
{
    value = json.toDouble();
    return json.isDouble() || expect(Form::Number);
}

bool Reader::read(const QJsonValue& json, float& value)
{
    const bool fits = json.isDouble() && std::abs(json.toDouble()) <= std::numeric_limits<float>::max();
    value = fits ? static_cast<float>(json.toDouble()) : 0;
    return fits || expect(Form::Number);
}

bool Reader::read(const QJsonValue& json, QByteArray& bytes)
{
    auto decoded =
        QByteArray::fromBase64Encoding(json.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    bytes = std::move(decoded.decoded);
    return (json.isString() && decoded) || expect(Form::Bytes);
}

bool Reader::read(const QJsonValue& json, QString& value)
{
    value = json.toString();
    return json.isString() || expect(Form::Text);
}

bool Reader::read(const QJsonValue& json, Time& value)
{
    const auto time = parseRfc3339(json.toString());
    value = time.value_or(value);
    return time || expect(Form::Time);
}

bool Reader::read(const QJsonValue& json, Money& value)
{
    const auto amount = Money::parse(json.toString(), m_currency);
    value = amount.value_or(value);
    return amount || expect(Form::Money);
}

bool Reader::read(const QJsonValue& json, Currency& value)
{
    const auto currency = Currency::fromCode(json.toString());
    value = m_currency = currency.value_or(m_currency);
    return currency || expect(Form::Currency);
}

bool Reader::read(const QJsonValue& json, Rate& value)
{
    value.millionths = std::llround(std::clamp(json.toDouble(), -1e6, 1e6) * millionthsPerPercent);
    return json.isDouble() || expect(Form::Number);
}

bool Reader::read(const QJsonValue& json, Metres& value)
{
    return read(json, value.value);
}

bool Reader::read(const QJsonValue& json, Seconds& value)
{
    int seconds = 0;
    const bool good = read(json, seconds);
    value = Seconds(seconds);
    return good;
}

Error Reader::error() const
{
    if (m_path.isEmpty())
        return {ErrorCode::Invalid, JsonText::tr("The JSON must be %1.").arg(m_expected)};
    return {ErrorCode::Invalid, JsonText::tr("The field %1 must be %2.").arg(m_path, m_expected)};
}

QJsonValue Reader::memberOf(const QJsonObject& object, const std::string& name)
{
    return object.value(QLatin1String(name.data(), static_cast<qsizetype>(name.size())));
}

bool Reader::expect(Form form)
{
    const std::array descriptions{JsonText::tr("an object"),
                                  JsonText::tr("a list"),
                                  JsonText::tr("true or false"),
                                  JsonText::tr("a whole number"),
                                  JsonText::tr("a number"),
                                  JsonText::tr("text"),
                                  JsonText::tr("base64 text"),
                                  JsonText::tr("an RFC 3339 time with its offset"),
                                  JsonText::tr("an amount in the city's currency, as a decimal string"),
                                  JsonText::tr("a three-letter currency code")};
    m_expected = descriptions.at(static_cast<std::size_t>(form));
    return false;
}

bool Reader::expectOneOf(const std::vector<std::string>& names)
{
    QStringList list;
    for (const auto& name : names)
        list += QString::fromStdString(name);
    m_expected = JsonText::tr("one of %1").arg(list.join(", "));
    return false;
}

bool Reader::within(const std::string& name)
{
    m_path = QString::fromStdString(name) + (m_path.isEmpty() ? "" : "." + m_path);
    return false;
}

Result<QJsonValue> parse(const QByteArray& text)
{
    QJsonParseError error;
    const auto document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        return Error{ErrorCode::Invalid, JsonText::tr("The JSON is malformed at byte %1: %2.")
                                             .arg(QString::number(error.offset), error.errorString())};
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace tiffin::json
