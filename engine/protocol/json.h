#pragma once

#include "core/location.h"
#include "core/money.h"
#include "core/result.h"

#include <QByteArray>
#include <QJsonArray>
#include <QJsonObject>

#include <limits>

/// JSON for any record, from its list of fields. Ids are integers, money is a decimal string, times are
/// RFC 3339, spans are seconds, distances are metres, rates are percentages, bytes are base64, and an absent
/// value is null.
namespace tiffin::json {

void write(QByteArray& out, bool value);
void write(QByteArray& out, std::int64_t value);
void write(QByteArray& out, double value);
void write(QByteArray& out, const QString& value);
void write(QByteArray& out, const QByteArray& bytes);
void write(QByteArray& out, Time value);
void write(QByteArray& out, Money value);
void write(QByteArray& out, Currency value);
void write(QByteArray& out, Rate value);
void write(QByteArray& out, Metres value);
void write(QByteArray& out, Seconds value);
/// For names from the source code, which need no escaping.
void writeName(QByteArray& out, std::string_view name);

template <class T>
void write(QByteArray& out, const T& value)
{
    if constexpr (Record<T>) {
        char separator = '{';
        forEachField(value, [&](const std::string& name, const auto& field) {
            out += std::exchange(separator, ',');
            writeName(out, name);
            out += ':';
            write(out, field);
        });
        out += separator == '{' ? "{}" : "}";
    } else if constexpr (isA<T, std::vector>) {
        char separator = '[';
        for (const auto& item : value) {
            out += std::exchange(separator, ',');
            write(out, item);
        }
        out += separator == '[' ? "[]" : "]";
    } else if constexpr (isA<T, std::optional>) {
        if (value)
            write(out, *value);
        else
            out += "null";
    } else if constexpr (NamedEnum<T>) {
        writeName(out, nameOf(value));
    } else if constexpr (isA<T, Id>) {
        write(out, value.value);
    } else if constexpr (std::is_integral_v<T>) {
        write(out, static_cast<std::int64_t>(value));
    } else {
        static_assert(std::is_floating_point_v<T>);
        write(out, static_cast<double>(value));
    }
}

template <class T>
QByteArray encode(const T& value)
{
    QByteArray out;
    out.reserve(256);
    write(out, value);
    return out;
}

/// Fills values from parsed JSON. A missing field keeps its default, and an unknown one is ignored.
class Reader {
public:
    explicit Reader(Currency currency) : m_currency(currency) {}

    bool read(const QJsonValue& json, bool& value);
    bool read(const QJsonValue& json, std::int64_t& value);
    bool read(const QJsonValue& json, int& value);
    bool read(const QJsonValue& json, double& value);
    bool read(const QJsonValue& json, float& value);
    bool read(const QJsonValue& json, QString& value);
    bool read(const QJsonValue& json, QByteArray& bytes);
    bool read(const QJsonValue& json, Time& value);
    bool read(const QJsonValue& json, Money& value);
    /// The amounts that follow are read in this currency.
    bool read(const QJsonValue& json, Currency& value);
    bool read(const QJsonValue& json, Rate& value);
    bool read(const QJsonValue& json, Metres& value);
    bool read(const QJsonValue& json, Seconds& value);

    template <class Tag>
    bool read(const QJsonValue& json, Id<Tag>& id)
    {
        return read(json, id.value);
    }

    template <NamedEnum Enum>
    bool read(const QJsonValue& json, Enum& value)
    {
        const auto named = enumNamed<Enum>(json.toString().toStdString());
        value = named.value_or(value);
        return named || expectOneOf(namesOf<Enum>());
    }

    template <class T>
    bool read(const QJsonValue& json, std::optional<T>& value)
    {
        value.reset();
        return json.isNull() || read(json, *(value = T{}));
    }

    template <class T>
    bool read(const QJsonValue& json, std::vector<T>& values)
    {
        if (!json.isArray())
            return expect(Form::List);
        const auto items = json.toArray();
        values.assign(items.size(), T{});
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (!read(items[index], values[index]))
                return within(std::to_string(index));
        }
        return true;
    }

    template <Record T>
    bool read(const QJsonValue& json, T& record)
    {
        if (!json.isObject())
            return expect(Form::Object);
        const auto object = json.toObject();
        bool good = true;
        forEachField(record, [&](const std::string& name, auto& field) {
            const auto member = memberOf(object, name);
            good = good && (member.isUndefined() || read(member, field) || within(name));
        });
        return good;
    }

    /// Names the field that the last failed read stopped at.
    Error error() const;

private:
    enum class Form { Object, List, Flag, Whole, Number, Text, Bytes, Time, Money, Currency };

    static QJsonValue memberOf(const QJsonObject& object, const std::string& name);
    bool expect(Form form);
    bool expectOneOf(const std::vector<std::string>& names);
    bool within(const std::string& name);

    Currency m_currency;
    QString m_path;
    QString m_expected;
};

Result<QJsonValue> parse(const QByteArray& text);

template <class T>
Result<T> decode(const QJsonValue& json, Currency currency)
{
    T value{};
    Reader reader(currency);
    if (!reader.read(json, value))
        return reader.error();
    return value;
}

template <class T>
Result<T> decode(const QByteArray& text, Currency currency)
{
    const auto parsed = parse(text);
    TIFFIN_TRY(parsed);
    return decode<T>(*parsed, currency);
}

} // namespace tiffin::json
