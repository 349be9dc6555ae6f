--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: anygo_now(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.anygo_now() RETURNS bigint
    LANGUAGE sql STABLE
    AS $$SELECT (extract(epoch FROM statement_timestamp()) * 1000)::bigint$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: anygo_erased; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_erased (
    hash text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: anygo_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_games (
    id text NOT NULL COLLATE pg_catalog."C",
    created bigint NOT NULL,
    length bigint NOT NULL,
    summary text NOT NULL,
    listed boolean NOT NULL,
    deadline bigint,
    has_work boolean NOT NULL,
    worker bigint,
    claimed bigint,
    unjoined boolean DEFAULT false NOT NULL
)
WITH (fillfactor='80');
ALTER TABLE ONLY public.anygo_games ALTER COLUMN summary SET STATISTICS 0;


--
-- Name: anygo_servers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_servers (
    id bigint NOT NULL,
    up bigint NOT NULL,
    seen bigint NOT NULL
);


--
-- Name: anygo_live_servers; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.anygo_live_servers AS
 SELECT anygo_servers.id
   FROM public.anygo_servers
  WHERE (anygo_servers.seen > (public.anygo_now() - 2500));


--
-- Name: anygo_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_log (
    game text NOT NULL COLLATE pg_catalog."C",
    length bigint NOT NULL,
    entries text NOT NULL
);
ALTER TABLE ONLY public.anygo_log ALTER COLUMN entries SET STATISTICS 0;
ALTER TABLE ONLY public.anygo_log ALTER COLUMN entries SET STORAGE EXTERNAL;


--
-- Name: anygo_schema; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.anygo_schema (
    version bigint NOT NULL
);


--
-- Data for Name: anygo_erased; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_erased (hash) FROM stdin;
c2b2a363ac05ea92c585a0200cf3228c
\.


--
-- Data for Name: anygo_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_games (id, created, length, summary, listed, deadline, has_work, worker, claimed, unjoined) FROM stdin;
01sqf61rzmgq51	1798591278869	6	{"id":"01sqf61rzmgq51","kind":"wooden","board":"19x19","rules":"bid","bidding":"spight","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798591278976}	f	\N	f	\N	\N	f
1bjjcw2np8mkmc	1798591272373	18	{"id":"1bjjcw2np8mkmc","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"counting","waiting_for":[{"color":"black","player":1}],"moves":13,"result":null,"rematch":null,"updated_at":1798591272916}	f	\N	f	\N	\N	f
3bve282hb480jh	1798591272984	8	{"id":"3bve282hb480jh","kind":"game","board":"9x9","rules":"bid","bidding":"spight","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"bidding","waiting_for":[{"color":"white","player":1}],"moves":4,"result":null,"rematch":null,"updated_at":1798591273290}	f	\N	f	\N	\N	f
6hnrs36dbrz2q6	1798591279217	6	{"id":"6hnrs36dbrz2q6","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"fischer","main":3600,"increment":300},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798591279360}	f	3908296	f	\N	\N	f
7fs2tx4ra4f2ah	1798591278477	5	{"id":"7fs2tx4ra4f2ah","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"invited","taken":true,"name":null,"level":null,"changed_hands":true}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798591278564}	f	\N	f	\N	\N	f
7wma4nbnnt7nn7	1798591272348	1	{"id":"7wma4nbnnt7nn7","kind":"game","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798591272347}	f	\N	f	\N	\N	f
awzn5jz5a04jd3	1798591279444	8	{"id":"awzn5jz5a04jd3","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":1,"result":"Void","ending":"stopped","rematch":null,"updated_at":1798591281921}	f	\N	f	\N	\N	f
bkztwnr5z69fs5	1798591273588	6	{"id":"bkztwnr5z69fs5","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"byo-yomi","main":1,"period":600,"periods":3},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798591275623}	f	\N	f	\N	\N	f
d7w0e8gq302c7b	1798591279028	3	{"id":"d7w0e8gq302c7b","kind":"game","board":null,"rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798591279096}	f	\N	f	\N	\N	f
engrgcqpds7z5s	1798591271752	20	{"id":"engrgcqpds7z5s","kind":"game","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":13,"result":"W+12.5","rematch":"7wma4nbnnt7nn7","updated_at":1798591272347}	f	\N	f	\N	\N	f
kesv4xwzzqf5v7	1798591278617	3	{"id":"kesv4xwzzqf5v7","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"computer","taken":true,"name":null,"level":1}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":2,"result":null,"rematch":null,"updated_at":1798591278752}	f	\N	f	\N	\N	f
ky4pfvcva1s32f	1798591273333	7	{"id":"ky4pfvcva1s32f","kind":"game","board":"7x7","rules":"chinese","bidding":"none","visibility":"phantom","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798591273371}	f	\N	f	\N	\N	f
kzg3jgeew1v5x3	1798591278372	2	{"id":"kzg3jgeew1v5x3","kind":"game","board":"torus:5x5","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"days","days":3},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"invited","taken":false,"name":null,"level":null},{"color":"red","player":1,"kind":"open","taken":false,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":1,"result":null,"rematch":null,"updated_at":1798591278425}	t	604806768	f	\N	\N	f
m710m9qkyd99je	1798591279176	1	{"id":"m710m9qkyd99je","kind":"record","board":"5x5","rules":"japanese","bidding":"none","visibility":"open","clock":null,"seats":[],"phase":"playing","waiting_for":[],"moves":5,"result":null,"rematch":null,"updated_at":1798591279122}	f	\N	f	\N	\N	f
mxwhjgcfqhea0n	1798591273537	5	{"id":"mxwhjgcfqhea0n","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":1}],"moves":3,"result":null,"rematch":null,"updated_at":1798591273579}	f	\N	f	\N	\N	f
rhr23rysgk1b8q	1798591273407	12	{"id":"rhr23rysgk1b8q","kind":"game","board":"9x9","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":"Host 碁","level":null},{"color":"black","player":2,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":2,"kind":"own","taken":true,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"white","player":2}],"moves":3,"result":null,"rematch":null,"updated_at":1798591273521}	f	\N	f	\N	\N	f
s26xwzzat2jyd4	1798591283838	1	{"id":"s26xwzzat2jyd4","kind":"game","board":"19x19","rules":"chinese","bidding":"none","visibility":"open","clock":null,"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"invited","taken":false,"name":null,"level":null}],"phase":"playing","waiting_for":[{"color":"black","player":1}],"moves":0,"result":null,"rematch":null,"updated_at":1798591283836}	f	\N	f	\N	\N	t
y60297hx6px52r	1798591275656	6	{"id":"y60297hx6px52r","kind":"game","board":"5x5","rules":"chinese","bidding":"none","visibility":"open","clock":{"kind":"absolute","main":2},"seats":[{"color":"black","player":1,"kind":"own","taken":true,"name":null,"level":null},{"color":"white","player":1,"kind":"own","taken":true,"name":null,"level":null}],"phase":"finished","waiting_for":[],"moves":2,"result":"W+T","rematch":null,"updated_at":1798591278288}	f	\N	f	\N	\N	f
\.


--
-- Data for Name: anygo_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_log (game, length, entries) FROM stdin;
01sqf61rzmgq51	1	{"at":1798591278848,"up":7284,"version":2,"fact":{"opened":{"kind":"wooden","rules":{"settings":{"board":"19x19","rules":"bid","colors":2,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"spight","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"spight","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":18206808420589788932,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"iS8GEI8ltBmjGRkQ6PV0sH2hp3mhquyuM0KE0jsG664","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"ibpJ45xj4yG31LjQiNf0xcU_EGCDHt_8VKcdnVnPJD0","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"kNB7n_vn0pPe1gDGLOAJuJlmcGumy54OlTeI5WzkG4o","was_taken":true}]}}}\n
01sqf61rzmgq51	2	{"at":1798591278894,"up":7330,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"7"},"effects":[{"bid":{"color":"black","amount":"7"}}]}}}\n
01sqf61rzmgq51	3	{"at":1798591278917,"up":7352,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"bid","color":"white","amount":"5"},"effects":[{"bid":{"color":"white","amount":"5"}},{"round_began":{"bids":{"black":"7","white":"5"},"temperature":"6","starter":"black"}},"play_began",{"turn":"black"}]}}}\n
01sqf61rzmgq51	4	{"at":1798591278929,"up":7365,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A1"},"effects":[{"played":{"color":"black","point":"A1","removed":[]}},{"turn":"white"}]}}}\n
01sqf61rzmgq51	5	{"at":1798591278946,"up":7381,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"6"}},{"turn":"black"}]}}}\n
01sqf61rzmgq51	6	{"at":1798591278976,"up":7412,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
1bjjcw2np8mkmc	1	{"at":1798591272372,"up":807,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":10441617053633233447,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"N2mr4yqBgZVcTVXwZ66xs8QMHtTuAW9sIgW8sEwNCSs","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"LjIOW6RlS26z6b4ZtQkeQNukK5vt0wXS1HIJqGfi0m4","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"Do9JdNJgGaPrpTb6hvV7-yh1m4eFSm-Yo_taWIntRUs","was_taken":true}]}}}\n
1bjjcw2np8mkmc	2	{"at":1798591272389,"up":824,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
1bjjcw2np8mkmc	3	{"at":1798591272414,"up":850,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C1"},"effects":[{"played":{"color":"white","point":"C1","removed":[]}},{"turn":"black"}]}}}\n
1bjjcw2np8mkmc	4	{"at":1798591272433,"up":868,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B2"},"effects":[{"played":{"color":"black","point":"B2","removed":[]}},{"turn":"white"}]}}}\n
1bjjcw2np8mkmc	5	{"at":1798591272449,"up":884,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C2"},"effects":[{"played":{"color":"white","point":"C2","removed":[]}},{"turn":"black"}]}}}\n
1bjjcw2np8mkmc	6	{"at":1798591272461,"up":897,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B3"},"effects":[{"played":{"color":"black","point":"B3","removed":[]}},{"turn":"white"}]}}}\n
1bjjcw2np8mkmc	7	{"at":1798591272476,"up":912,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
1bjjcw2np8mkmc	8	{"at":1798591272499,"up":934,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B4"},"effects":[{"played":{"color":"black","point":"B4","removed":[]}},{"turn":"white"}]}}}\n
1bjjcw2np8mkmc	9	{"at":1798591272529,"up":964,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C4"},"effects":[{"played":{"color":"white","point":"C4","removed":[]}},{"turn":"black"}]}}}\n
1bjjcw2np8mkmc	10	{"at":1798591272544,"up":980,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":[]}},{"turn":"white"}]}}}\n
1bjjcw2np8mkmc	11	{"at":1798591272585,"up":1020,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C5"},"effects":[{"played":{"color":"white","point":"C5","removed":[]}},{"turn":"black"}]}}}\n
1bjjcw2np8mkmc	12	{"at":1798591272606,"up":1041,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E3"},"effects":[{"played":{"color":"black","point":"E3","removed":[]}},{"turn":"white"}]}}}\n
1bjjcw2np8mkmc	13	{"at":1798591272622,"up":1058,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}}}\n
1bjjcw2np8mkmc	14	{"at":1798591272660,"up":1096,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"0"}},{"turn":"white"},"counting_began"]}}}\n
1bjjcw2np8mkmc	15	{"at":1798591272725,"up":1161,"fact":{"proposed":{"dead":["E3"]}}}\n
1bjjcw2np8mkmc	16	{"at":1798591272820,"up":1256,"by":{"role":"seat","color":"black","player":1},"fact":{"marked":{"point":"E3","dead":false}}}\n
1bjjcw2np8mkmc	17	{"at":1798591272840,"up":1276,"by":{"role":"seat","color":"white","player":1},"fact":{"marked":{"point":"E3","dead":true}}}\n
1bjjcw2np8mkmc	18	{"at":1798591272916,"up":1352,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"accept","color":"white","dead":["E3"]},"effects":[{"accepted":{"color":"white","dead":["E3"]}}]}}}\n
3bve282hb480jh	1	{"at":1798591272970,"up":1405,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"bid","colors":2,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"spight","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"spight","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":6963699976230441382,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"-4x6IBqj-awXspA5xxn5wOIPuj94C4P36BRKFdNB1Xo","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"oEI3lRPDsNgSQ5-Aj8DbORrt-rishvWcYG1Fmax6Yxc","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"qZP7gKKn6eUsVHnm84D__NNk8oZBEJ-DkmDiJcv9uVw","was_taken":true}]}}}\n
3bve282hb480jh	2	{"at":1798591273016,"up":1452,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"6.5"},"effects":[{"bid":{"color":"black","amount":"6.5"}}]}}}\n
3bve282hb480jh	3	{"at":1798591273077,"up":1513,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"bid","color":"white","amount":"4"},"effects":[{"bid":{"color":"white","amount":"4"}},{"round_began":{"bids":{"black":"6.5","white":"4"},"temperature":"5.25","starter":"black"}},"play_began",{"turn":"black"}]}}}\n
3bve282hb480jh	4	{"at":1798591273109,"up":1544,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
3bve282hb480jh	5	{"at":1798591273141,"up":1576,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"5.25"}},{"turn":"black"}]}}}\n
3bve282hb480jh	6	{"at":1798591273193,"up":1628,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"5.25"}},{"turn":"white"}]}}}\n
3bve282hb480jh	7	{"at":1798591273252,"up":1688,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"5.25"}},{"turn":"black"},"bidding_began"]}}}\n
3bve282hb480jh	8	{"at":1798591273290,"up":1725,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"bid","color":"black","amount":"7/3"},"effects":[{"bid":{"color":"black","amount":"7/3"}}]}}}\n
6hnrs36dbrz2q6	1	{"at":1798591279193,"up":7628,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"fischer","main":3600,"increment":300},"hints":false,"listed":false,"seed":5292372914564459549,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"CFMNTCpVU6WRpcZTOS5vGdCyx2-S_dJCZ0SZg4Eoy7Y","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"Zh6iv12UtH4mLwRSdIo0opiVSDlWDNQ7B6Cyls9M9i4","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"eUOP341cEQAeU4qSsfAfOW-mCNUc-YcTzj4SBVyJnRU","was_taken":true}]}}}\n
6hnrs36dbrz2q6	3	{"at":1798591279244,"up":7680,"fact":{"arrived":{"seat":{"color":"black","player":1}}}}\n{"at":1798591279244,"up":7680,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
6hnrs36dbrz2q6	5	{"at":1798591279265,"up":7700,"fact":{"arrived":{"seat":{"color":"white","player":1}}}}\n{"at":1798591279265,"up":7700,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
6hnrs36dbrz2q6	6	{"at":1798591279360,"up":7796,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"G7"},"effects":[{"played":{"color":"black","point":"G7","removed":[]}},{"turn":"white"}]}}}\n
7fs2tx4ra4f2ah	1	{"at":1798591278461,"up":6896,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"0.5","handicap":2,"placement":"free","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":13883210422977001863,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"OsUnEpbRuB-IsxAYn2az8XXhDZ-Tk1Gr0hzBsM-60Kc","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"2kBL5qHqJdvG0EtsrOeLH9kHPC5p2bazNo89QM6Hr8Q","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"caH-FVrjz7S_4TWdsJoNuRxo2UV6vjCV1DTlPP1_PI0","was_taken":true}]}}}\n
7fs2tx4ra4f2ah	2	{"at":1798591278499,"up":6935,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"placed":{"point":"C3","removed":[]}}]}}}\n
7fs2tx4ra4f2ah	3	{"at":1798591278530,"up":6966,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"G7"},"effects":[{"placed":{"point":"G7","removed":[]}},"play_began",{"turn":"white"}]}}}\n
7fs2tx4ra4f2ah	4	{"at":1798591278538,"up":6974,"by":{"role":"host"},"fact":{"invited":{"role":{"role":"seat","color":"white","player":1},"code":"jNGce4n_uyRoeJmVM8pIEzbp7HgmLjRwha79aT0bxDI","revokes":true}}}\n
7fs2tx4ra4f2ah	5	{"at":1798591278564,"up":7000,"fact":{"claimed":{"role":{"role":"seat","color":"white","player":1},"token":"PdBqDmMredBRbucVTOxqXp3Av4EzMWwiYpy3CgVtgcQ","name":null}}}\n
7wma4nbnnt7nn7	1	{"at":1798591272347,"up":782,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"6.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":14060435869131296909,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"6lg0otDRb2Ekh_6n2avpH8Mr_Ylp69CQew-gkfkaZsE","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"CGk14aCZU16GXfY04yilDRUgWHZi9A5tiDNwTXYxFjw","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"vYY0eNaYxr8ry3hQdmg3yJCyTWdZz5vqRaPr_s1wIG0","was_taken":true}]}}}\n
awzn5jz5a04jd3	8	{"at":1798591279428,"up":7864,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":2719964904568979632,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"gzqndKdAEePBJxjLLNDo1HgfIlJudmRjzFv4zEBBt-o","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"zPtdy1VllGq-WN1JJOetG4Qb4EXEC0me-aEJum2wcj8","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"lhYcL4iQQt8Ib8XOy8SyZZuU5lU67Im5qcohvOJsxH8","was_taken":true}]}}}\n{"at":1798591279495,"up":7931,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n{"at":1798591279601,"up":8036,"by":{"role":"seat","color":"white","player":1},"fact":"chat_erased"}\n{"at":1798591279614,"up":8049,"by":{"role":"seat","color":"white","player":1},"fact":{"said":{"role":{"role":"seat","color":"white","player":1},"text":"kept"}}}\n{"at":1798591279733,"up":8050,"fact":"erased"}\n{"at":1798591280850,"up":9064,"fact":"erased"}\n{"at":1798591281921,"up":10083,"fact":{"acted":{"action":{"do":"end"},"effects":["no_result"]}}}\n{"at":1798591281921,"up":10083,"fact":{"ended":{"ending":"stopped","role":null}}}\n
bkztwnr5z69fs5	1	{"at":1798591273586,"up":2022,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"byo-yomi","main":1,"period":600,"periods":3},"hints":false,"listed":false,"seed":10530399459217842130,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"7aW9crcJQD7nb1vF-SpiONDcWA5xqOLhJbSpYKThpvE","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"VTyn31oYpW0O7xAGVfTzc2IKcWymeqODoU76HDCtuwE","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"668OUjmsBzGenGVEsRUDzBuQ0AoWT-EeEtvHnwVUzrs","was_taken":true}]}}}\n
bkztwnr5z69fs5	3	{"at":1798591273606,"up":2042,"fact":{"arrived":{"seat":{"color":"black","player":1}}}}\n{"at":1798591273606,"up":2042,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
bkztwnr5z69fs5	5	{"at":1798591273614,"up":2049,"fact":{"arrived":{"seat":{"color":"white","player":1}}}}\n{"at":1798591273614,"up":2049,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
bkztwnr5z69fs5	6	{"at":1798591275623,"up":4059,"by":{"role":"host"},"fact":"paused"}\n
d7w0e8gq302c7b	1	{"at":1798591279013,"up":7448,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":{"points":[{"name":"a","position":[0.102982,0.662368,0.0]},{"name":"b","position":[0.0,1.707078,0.0]},{"name":"c","position":[1.048547,1.715413,0.0]},{"name":"d","position":[1.15471,0.669952,0.0]},{"name":"tail","position":[1.897114,0.0,0.0]}],"edges":[["a","b"],["a","d"],["b","c"],["c","d"],["d","tail"]]},"rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":18191862529699260375,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"jtgJYqNV1X2zW-FKj32BdGWNSaYNwEfG3nuyGvis5E8","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"-eHYXQswe10xkl5JKDCEM6cy-iHRHfWsvTHxN6ixJao","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"ITgDVSKVvMrZj12Qi2GBspijt7rA7hTSr-3VDhwqt5s","was_taken":true}]}}}\n
d7w0e8gq302c7b	2	{"at":1798591279057,"up":7492,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"b"},"effects":[{"played":{"color":"black","point":"b","removed":[]}},{"turn":"white"}]}}}\n
d7w0e8gq302c7b	3	{"at":1798591279096,"up":7531,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"tail"},"effects":[{"played":{"color":"white","point":"tail","removed":[]}},{"turn":"black"}]}}}\n
engrgcqpds7z5s	1	{"at":1798591271742,"up":177,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"6.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":2020580995913508149,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"CGk14aCZU16GXfY04yilDRUgWHZi9A5tiDNwTXYxFjw","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"6lg0otDRb2Ekh_6n2avpH8Mr_Ylp69CQew-gkfkaZsE","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"vYY0eNaYxr8ry3hQdmg3yJCyTWdZz5vqRaPr_s1wIG0","was_taken":true}]}}}\n
engrgcqpds7z5s	2	{"at":1798591271773,"up":209,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":[]}},{"turn":"white"}]}}}\n
engrgcqpds7z5s	3	{"at":1798591271794,"up":230,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C1"},"effects":[{"played":{"color":"white","point":"C1","removed":[]}},{"turn":"black"}]}}}\n
engrgcqpds7z5s	4	{"at":1798591271836,"up":271,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B2"},"effects":[{"played":{"color":"black","point":"B2","removed":[]}},{"turn":"white"}]}}}\n
engrgcqpds7z5s	5	{"at":1798591271844,"up":279,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C2"},"effects":[{"played":{"color":"white","point":"C2","removed":[]}},{"turn":"black"}]}}}\n
engrgcqpds7z5s	6	{"at":1798591271858,"up":294,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B3"},"effects":[{"played":{"color":"black","point":"B3","removed":[]}},{"turn":"white"}]}}}\n
engrgcqpds7z5s	7	{"at":1798591271901,"up":336,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
engrgcqpds7z5s	8	{"at":1798591271916,"up":352,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B4"},"effects":[{"played":{"color":"black","point":"B4","removed":[]}},{"turn":"white"}]}}}\n
engrgcqpds7z5s	9	{"at":1798591271930,"up":366,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C4"},"effects":[{"played":{"color":"white","point":"C4","removed":[]}},{"turn":"black"}]}}}\n
engrgcqpds7z5s	10	{"at":1798591271947,"up":383,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":[]}},{"turn":"white"}]}}}\n
engrgcqpds7z5s	11	{"at":1798591272016,"up":452,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C5"},"effects":[{"played":{"color":"white","point":"C5","removed":[]}},{"turn":"black"}]}}}\n
engrgcqpds7z5s	12	{"at":1798591272048,"up":484,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E3"},"effects":[{"played":{"color":"black","point":"E3","removed":[]}},{"turn":"white"}]}}}\n
engrgcqpds7z5s	13	{"at":1798591272085,"up":521,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}}}\n
engrgcqpds7z5s	14	{"at":1798591272128,"up":564,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"pass","color":"black"},"effects":[{"passed":{"color":"black","by_referee":false,"income":"0"}},{"turn":"white"},"counting_began"]}}}\n
engrgcqpds7z5s	15	{"at":1798591272212,"up":648,"fact":{"proposed":{"dead":["E3"]}}}\n
engrgcqpds7z5s	16	{"at":1798591272298,"up":733,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"accept","color":"black","dead":["E3"]},"effects":[{"accepted":{"color":"black","dead":["E3"]}}]}}}\n
engrgcqpds7z5s	17	{"at":1798591272310,"up":746,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"accept","color":"white","dead":["E3"]},"effects":[{"accepted":{"color":"white","dead":["E3"]}},{"counted":{"dead":["E3"],"score":{"black":"4","white":"16.5","red":"0","blue":"0","yellow":"0","green":"0"},"winners":["white"],"margin":"12.5"}}]}}}\n
engrgcqpds7z5s	18	{"at":1798591272328,"up":763,"by":{"role":"seat","color":"black","player":1},"fact":{"rematch_asked":{"seat":{"color":"black","player":1}}}}\n
engrgcqpds7z5s	20	{"at":1798591272347,"up":782,"by":{"role":"seat","color":"white","player":1},"fact":{"rematch_asked":{"seat":{"color":"white","player":1}}}}\n{"at":1798591272347,"up":782,"by":{"role":"seat","color":"white","player":1},"fact":{"rematched":{"game":"7wma4nbnnt7nn7"}}}\n
kesv4xwzzqf5v7	1	{"at":1798591278576,"up":7012,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":true,"listed":false,"seed":15977125352765964793,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"OLBsUIhlOblUTWJ0z1r7HNHH9m-i3ctDrTfHoZ3Lsqs","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"computer","level":1,"was_taken":false},{"role":{"role":"host"},"kind":"own","token":"jZcYOgG11t9x2Sapqpd9FXx-tgr3BwUDI9CLVKeL6XI","was_taken":true}]}}}\n
kesv4xwzzqf5v7	2	{"at":1798591278641,"up":7076,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"played":{"color":"black","point":"C3","removed":[]}},{"turn":"white"}]}}}\n
kesv4xwzzqf5v7	3	{"at":1798591278752,"up":7188,"fact":{"acted":{"action":{"do":"play","color":"white","point":"D3"},"effects":[{"played":{"color":"white","point":"D3","removed":[]}},{"turn":"black"}]}}}\n
ky4pfvcva1s32f	1	{"at":1798591273297,"up":1733,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"7x7","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"phantom","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":12160470071207888038,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"rGdAvgE8Ez3oAMCuCV4aMDUJf-U5blmkU8ZorctED9I","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"KMqj8K2Kvn6IDZc1xrZ3Ww5Fi0fKZ2Zt8Qw73Ifl99o","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"zVVc5i-Xad7vNlh0oXVN9L8SFPq-JhOX4nNHeRli7Sw","was_taken":true},{"role":{"role":"referee"},"kind":"invited","invitation":"bwagS6zXCsB10-smGTu5K0xwZiQM50YWgVoEzkjgeqk","was_taken":false}]}}}\n
ky4pfvcva1s32f	2	{"at":1798591273345,"up":1781,"fact":{"claimed":{"role":{"role":"referee"},"token":"nkCHh64WPNJ50Aj1hDLLoXms5FrkApRAjzEBmHn-bCs","name":null}}}\n
ky4pfvcva1s32f	3	{"at":1798591273354,"up":1789,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"D4"},"effects":[{"played":{"color":"black","point":"D4","removed":[]}},{"turn":"white"}]}}}\n
ky4pfvcva1s32f	4	{"at":1798591273362,"up":1797,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
ky4pfvcva1s32f	5	{"at":1798591273371,"up":1807,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
ky4pfvcva1s32f	6	{"at":1798591273382,"up":1817,"by":{"role":"seat","color":"white","player":1},"fact":{"tried":{"seat":{"color":"white","player":1},"point":"D4"}}}\n
ky4pfvcva1s32f	7	{"at":1798591273390,"up":1826,"by":{"role":"seat","color":"white","player":1},"fact":{"tried":{"seat":{"color":"white","player":1},"point":"E5"}}}\n
kzg3jgeew1v5x3	1	{"at":1798591278332,"up":6768,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"torus:5x5","rules":"chinese","colors":3,"komi":"0","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"none","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[],"graph":{"points":[{"name":"A1","position":[0.947754,0.0,-0.467745]},{"name":"B1","position":[0.292872,0.901368,-0.467745]},{"name":"C1","position":[-0.766749,0.557076,-0.467745]},{"name":"D1","position":[-0.766749,-0.557076,-0.467745]},{"name":"E1","position":[0.292872,-0.901368,-0.467745]},{"name":"A2","position":[1.837457,0.0,-0.756827]},{"name":"B2","position":[0.567806,1.747526,-0.756827]},{"name":"C2","position":[-1.486534,1.08003,-0.756827]},{"name":"D2","position":[-1.486534,-1.08003,-0.756827]},{"name":"E2","position":[0.567806,-1.747526,-0.756827]},{"name":"A3","position":[2.387324,0.0,0.0]},{"name":"B3","position":[0.737724,2.27048,0.0]},{"name":"C3","position":[-1.931386,1.403234,0.0]},{"name":"D3","position":[-1.931386,-1.403234,0.0]},{"name":"E3","position":[0.737724,-2.27048,0.0]},{"name":"A4","position":[1.837457,0.0,0.756827]},{"name":"B4","position":[0.567806,1.747526,0.756827]},{"name":"C4","position":[-1.486534,1.08003,0.756827]},{"name":"D4","position":[-1.486534,-1.08003,0.756827]},{"name":"E4","position":[0.567806,-1.747526,0.756827]},{"name":"A5","position":[0.947754,0.0,0.467745]},{"name":"B5","position":[0.292872,0.901368,0.467745]},{"name":"C5","position":[-0.766749,0.557076,0.467745]},{"name":"D5","position":[-0.766749,-0.557076,0.467745]},{"name":"E5","position":[0.292872,-0.901368,0.467745]}],"edges":[["A1","B1"],["A1","E1"],["A1","A2"],["A1","A5"],["B1","C1"],["B1","B2"],["B1","B5"],["C1","D1"],["C1","C2"],["C1","C5"],["D1","E1"],["D1","D2"],["D1","D5"],["E1","E2"],["E1","E5"],["A2","B2"],["A2","E2"],["A2","A3"],["B2","C2"],["B2","B3"],["C2","D2"],["C2","C3"],["D2","E2"],["D2","D3"],["E2","E3"],["A3","B3"],["A3","E3"],["A3","A4"],["B3","C3"],["B3","B4"],["C3","D3"],["C3","C4"],["D3","E3"],["D3","D4"],["E3","E4"],["A4","B4"],["A4","E4"],["A4","A5"],["B4","C4"],["B4","B5"],["C4","D4"],["C4","C5"],["D4","E4"],["D4","D5"],["E4","E5"],["A5","B5"],["A5","E5"],["B5","C5"],["C5","D5"],["D5","E5"]]}},"clock":{"kind":"days","days":3},"hints":false,"listed":true,"seed":1200457222809156936,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"bMIn7ZH0mTpqH5g8cxsw74Ss675FiKmWYHNE4AEeOe8","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"invited","invitation":"hlcFdhUkrIChM5VlRP3COFCC1XhPBHJjZfOW8f10150","was_taken":false},{"role":{"role":"seat","color":"red","player":1},"kind":"open","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"3p2FuoInKBSWcLCvaMcpPnJwH9ypTW1P4c-eITyrNAc","was_taken":true}]}}}\n
kzg3jgeew1v5x3	2	{"at":1798591278425,"up":6860,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A1"},"effects":[{"played":{"color":"black","point":"A1","removed":[]}},{"turn":"white"}]}}}\n
m710m9qkyd99je	1	{"at":1798591279122,"up":7558,"version":2,"fact":{"opened":{"kind":"record","rules":{"settings":{"board":"5x5","rules":"japanese","colors":2,"komi":"0.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"territory","ko":"basic","compensation":"none","disputes":"confirm","suicide":false,"pass_stones":false,"seki_points":false},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":0,"places":[],"past":[{"action":{"do":"edit","stones":{"black":["C3"]},"empty":[],"to_play":"white"},"effects":[{"edited":[["C3","black"]]},{"turn":"white"}]},{"action":{"do":"play","color":"white","point":"A5"},"effects":[{"played":{"color":"white","point":"A5","removed":[]}},{"turn":"black"}]},{"action":{"do":"play","color":"black","point":"A4"},"effects":[{"played":{"color":"black","point":"A4","removed":[]}},{"turn":"white"}]},{"action":{"do":"play","color":"white","point":"D2"},"effects":[{"played":{"color":"white","point":"D2","removed":[]}},{"turn":"black"}]},{"action":{"do":"play","color":"black","point":"B5"},"effects":[{"played":{"color":"black","point":"B5","removed":["A5"]}},{"turn":"white"}]},{"action":{"do":"pass","color":"white"},"effects":[{"passed":{"color":"white","by_referee":false,"income":"0"}},{"turn":"black"}]}],"upload":{"info":{"names":{"black":"Host","white":"Guest"},"title":null,"event":null,"date":null,"place":null,"result":"B+R","problems":[],"assumed":[{"setting":"rules","value":"japanese","message":"The record names no rules, so Japanese rules are assumed."}]},"dead":null,"sgf":"(;FF[4]GM[1]CA[UTF-8]AP[anygo:0.1.0]SZ[5]KM[0.5]PB[Host]PW[Guest]RE[B+R]AB[cc]\\n;W[aa]C[A comment];B[ab];W[dd];B[ba]\\n(;W[])\\n(;W[ee]))\\n","lists_assumptions":true}}}}\n
mxwhjgcfqhea0n	1	{"at":1798591273528,"up":1964,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":7693974399623648353,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"p47n4gvKWdlJkAluvILMo7jNGuQ61S1ZjqDKvbTX-qQ","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"8IerqfOMYtzICnuwLtemG5cHvEe-b4NZR1X1-HcIStY","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"NuOQVe3PPBXXSrsIrbfxWSozaUxEJ0JOOiItVfX5IfU","was_taken":true}]}}}\n
mxwhjgcfqhea0n	2	{"at":1798591273545,"up":1980,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"A2"},"effects":[{"played":{"color":"black","point":"A2","removed":[]}},{"turn":"white"}]}}}\n
mxwhjgcfqhea0n	3	{"at":1798591273549,"up":1984,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"A1"},"effects":[{"played":{"color":"white","point":"A1","removed":[]}},{"turn":"black"}]}}}\n
mxwhjgcfqhea0n	4	{"at":1798591273556,"up":1992,"by":{"role":"seat","color":"black","player":1},"id":"once","request":"ZXkDVvd3mmqzmaibc1QQle9cGTTRh-Eo-VlmED9dGKk","fact":{"acted":{"action":{"do":"play","color":"black","point":"B1"},"effects":[{"played":{"color":"black","point":"B1","removed":["A1"]}},{"turn":"white"}]}}}\n
mxwhjgcfqhea0n	5	{"at":1798591273579,"up":2014,"by":{"role":"seat","color":"black","player":1},"fact":{"undo_asked":{"seat":{"color":"black","player":1},"steps":2}}}\n
rhr23rysgk1b8q	1	{"at":1798591273397,"up":1832,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"9x9","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":2,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":4223239162480620939,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"6oY6AEyC_medWYLdt9R72UCBdF9bSKvk5ZHjJ5Tl_pQ","was_taken":true},{"role":{"role":"seat","color":"black","player":2},"kind":"own","token":"CLWjmfBeo3urO8Wnr0gU4Z-vdl2H_OPfMRzauiGrafY","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"AyEzkFlKqheSZquDIQuIk-8W2Y4N6zgDGmqy0hVMFjU","was_taken":true},{"role":{"role":"seat","color":"white","player":2},"kind":"own","token":"vzTl0hQ67XGVJghiV3KMsUqZ510AcYxlhUNI1xhu4I4","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"sf5LyFxseTS26U0Un4mElnLsG7xMTcs4lQ8R6hmxu1U","was_taken":true}]}}}\n
rhr23rysgk1b8q	2	{"at":1798591273425,"up":1860,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","player":1,"point":"E5"},"effects":[{"played":{"color":"black","point":"E5","removed":[]}},{"turn":"white"}]}}}\n
rhr23rysgk1b8q	3	{"at":1798591273434,"up":1869,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","player":1,"point":"C3"},"effects":[{"played":{"color":"white","point":"C3","removed":[]}},{"turn":"black"}]}}}\n
rhr23rysgk1b8q	4	{"at":1798591273443,"up":1879,"by":{"role":"seat","color":"black","player":2},"fact":{"acted":{"action":{"do":"play","color":"black","player":2,"point":"G7"},"effects":[{"played":{"color":"black","point":"G7","removed":[]}},{"turn":"white"}]}}}\n
rhr23rysgk1b8q	5	{"at":1798591273458,"up":1894,"by":{"role":"seat","color":"white","player":2},"fact":{"acted":{"action":{"do":"play","color":"white","player":2,"point":"C7"},"effects":[{"played":{"color":"white","point":"C7","removed":[]}},{"turn":"black"}]}}}\n
rhr23rysgk1b8q	6	{"at":1798591273469,"up":1904,"by":{"role":"seat","color":"black","player":1},"fact":{"renamed":{"seat":{"color":"black","player":1},"name":"Host 碁"}}}\n
rhr23rysgk1b8q	7	{"at":1798591273478,"up":1913,"by":{"role":"seat","color":"white","player":2},"fact":{"said":{"role":{"role":"seat","color":"white","player":2},"text":"<b>\\"Oops\\"</b> \\\\ 'é'"}}}\n
rhr23rysgk1b8q	8	{"at":1798591273485,"up":1921,"by":{"role":"seat","color":"white","player":2},"fact":{"undo_asked":{"seat":{"color":"white","player":2},"steps":3}}}\n
rhr23rysgk1b8q	9	{"at":1798591273497,"up":1933,"by":{"role":"seat","color":"black","player":1},"fact":{"undo_allowed":{"seat":{"color":"black","player":1}}}}\n
rhr23rysgk1b8q	10	{"at":1798591273506,"up":1942,"by":{"role":"seat","color":"black","player":2},"fact":{"undo_allowed":{"seat":{"color":"black","player":2}}}}\n
rhr23rysgk1b8q	12	{"at":1798591273521,"up":1956,"by":{"role":"seat","color":"white","player":1},"fact":{"undo_allowed":{"seat":{"color":"white","player":1}}}}\n{"at":1798591273521,"up":1956,"by":{"role":"seat","color":"white","player":1},"fact":{"undone":{"seat":{"color":"white","player":2},"steps":3}}}\n
s26xwzzat2jyd4	1	{"at":1798591283836,"up":12272,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"19x19","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":null,"hints":false,"listed":false,"seed":3448208943505344906,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"Diqp6Zej4O-4HXtLWxxLyUnsoRivFSrk1CeuDvi8TBA","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"invited","invitation":"vhCWtHx6V6hZKN4DiiCSW0QldnPFFcvfsaMPzCxvEAk","was_taken":false},{"role":{"role":"host"},"kind":"own","token":"Nic8obHvuhWJT7_AjdOUtzKSJt2QZxuJye-DbRl37rQ","was_taken":true}]}}}\n
y60297hx6px52r	1	{"at":1798591275634,"up":4070,"version":2,"fact":{"opened":{"kind":"game","rules":{"settings":{"board":"5x5","rules":"chinese","colors":2,"komi":"7.5","handicap":0,"placement":"fixed","setup":{},"bidding":"none","bid_step":"1/1200","team_size":1,"visibility":"open","count":"area","ko":"positional","compensation":"n","disputes":"play","suicide":false,"pass_stones":false,"seki_points":true},"fixed_handicap":[]},"clock":{"kind":"absolute","main":2},"hints":false,"listed":false,"seed":12147132842716978135,"places":[{"role":{"role":"seat","color":"black","player":1},"kind":"own","token":"qsmOtSTzPMkSDQR_Yw6_rE_w_6Jrh_tF-uFqIgUUlac","was_taken":true},{"role":{"role":"seat","color":"white","player":1},"kind":"own","token":"BR4pxBdSFJ82wloiiCIWqRX-QM2J5dizgqiKaHIOiAk","was_taken":true},{"role":{"role":"host"},"kind":"own","token":"I-Nk_CxL4B8Z4Mr8Aue5b6J9A5TBcR-G_fwdxeVa1YM","was_taken":true}]}}}\n
y60297hx6px52r	3	{"at":1798591275693,"up":4128,"fact":{"arrived":{"seat":{"color":"black","player":1}}}}\n{"at":1798591275693,"up":4128,"by":{"role":"seat","color":"black","player":1},"fact":{"acted":{"action":{"do":"play","color":"black","point":"C3"},"effects":[{"played":{"color":"black","point":"C3","removed":[]}},{"turn":"white"}]}}}\n
y60297hx6px52r	5	{"at":1798591275758,"up":4193,"fact":{"arrived":{"seat":{"color":"white","player":1}}}}\n{"at":1798591275758,"up":4193,"by":{"role":"seat","color":"white","player":1},"fact":{"acted":{"action":{"do":"play","color":"white","point":"B2"},"effects":[{"played":{"color":"white","point":"B2","removed":[]}},{"turn":"black"}]}}}\n
y60297hx6px52r	6	{"at":1798591278288,"up":6724,"fact":{"acted":{"action":{"do":"timeout","color":"black"},"effects":[{"left":"black"},{"won_on_time":"white"}]}}}\n
\.


--
-- Data for Name: anygo_schema; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_schema (version) FROM stdin;
2
\.


--
-- Data for Name: anygo_servers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.anygo_servers (id, up, seen) FROM stdin;
0	16244	0
\.


--
-- Name: anygo_erased anygo_erased_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_erased
    ADD CONSTRAINT anygo_erased_pkey PRIMARY KEY (hash);


--
-- Name: anygo_games anygo_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_games
    ADD CONSTRAINT anygo_games_pkey PRIMARY KEY (id);


--
-- Name: anygo_log anygo_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_log
    ADD CONSTRAINT anygo_log_pkey PRIMARY KEY (game, length);


--
-- Name: anygo_servers anygo_servers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.anygo_servers
    ADD CONSTRAINT anygo_servers_pkey PRIMARY KEY (id);


--
-- Name: anygo_games_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_due ON public.anygo_games USING btree (deadline) WHERE (deadline IS NOT NULL);


--
-- Name: anygo_games_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_listed ON public.anygo_games USING btree (created) WHERE listed;


--
-- Name: anygo_games_unjoined; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_unjoined ON public.anygo_games USING btree (created) WHERE unjoined;


--
-- Name: anygo_games_work; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX anygo_games_work ON public.anygo_games USING btree (id) WHERE has_work;


--
-- PostgreSQL database dump complete
--


