import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import { Link, type LinkProps } from "./Link";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
  children?: ComponentChildren;
}

function dress<Rest>({ kind = "plain", large, icon, label, class: extra, children, ...rest }: Look & Rest) {
  const classes = ["button", kind, large && "large", children === undefined && "icon-only", extra];
  return {
    "aria-label": label,
    title: label,
    ...rest,
    class: classes.filter(Boolean).join(" "),
    children: [icon && <Icon name={icon} />, children],
  };
}

export function Button(props: Look & Omit<ButtonHTMLAttributes, keyof Look>) {
  return <button type="button" {...dress(props)} />;
}

/** A link that looks like a button. */
export function ButtonLink(props: Look & LinkProps) {
  return <Link {...dress(props)} />;
}
